<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Coin">
	<!-- An Area blocks nothing. This one notices only layer 2, the player. -->
	<node kind="Area" name="Coin" groups="coins" collisionMask="2">
		<script name="Coin"/>
		<listener event="onCollisionEnter" handler="onTouch"/>
		<node kind="CollisionShape" shape="Circle" radius="6"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/coin.aseprite"/>
	</node>
</component>
