<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Slime">
	<node kind="CharacterMover" name="Slime" groups="enemies" collisionLayer="3" collisionMask="1">
		<script name="Slime"/>
		<node kind="CollisionShape" y="-5" width="14" height="10"/>
		<node kind="AnimatedSprite" name="Sprite" y="-8" animations="art/slime.aseprite">
			<!-- Feels for the floor ahead. It is under the sprite, so it turns round with it. -->
			<node kind="RayCast" name="Feeler" x="8" y="4" targetY="12" collisionMask="1"/>
		</node>
		<node kind="Area" name="Goo" collisionMask="2">
			<listener event="onCollisionEnter" target=".." handler="onTouch"/>
			<node kind="CollisionShape" y="-5" width="12" height="10"/>
		</node>
	</node>
</component>
