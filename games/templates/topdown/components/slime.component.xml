<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Slime">
	<node kind="CharacterMover" name="Slime" groups="enemies" topDown="true" collisionLayer="3" collisionMask="1 3">
		<script name="Slime"/>
		<node kind="CollisionShape" y="-4" shape="Circle" radius="6"/>
		<node kind="Sprite" name="Shadow" y="-1" texture="art/shadow.aseprite"/>
		<node kind="AnimatedSprite" name="Sprite" y="-8" animations="art/slime.aseprite"/>
		<node kind="Area" name="Goo" collisionMask="2">
			<listener event="onCollisionEnter" target=".." handler="onTouch"/>
			<node kind="CollisionShape" y="-4" shape="Circle" radius="5"/>
		</node>
	</node>
</component>
