<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Wisp">
	<node kind="Area" name="Wisp" groups="wisps" collisionMask="2">
		<script name="Wisp"/>
		<listener event="onCollisionEnter" handler="onTouch"/>
		<node kind="CollisionShape" shape="Circle" radius="7"/>
		<node kind="AnimatedSprite" name="Sprite" y="-2" animations="art/wisp.aseprite"/>
	</node>
</component>
