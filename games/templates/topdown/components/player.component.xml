<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Player">
	<!-- Collision layers: 1 is the world, 2 the player, 3 the slimes. The node's place is at its feet. -->
	<node kind="CharacterMover" name="Player" groups="player" topDown="true" collisionLayer="2" collisionMask="1">
		<script name="Player"/>
		<node kind="CollisionShape" y="-3" shape="Circle" radius="5"/>
		<node kind="Sprite" name="Shadow" y="-1" texture="art/shadow.aseprite"/>
		<node kind="AnimatedSprite" name="Sprite" y="-11" animations="art/hero.aseprite"/>
		<!-- A scene is seen through its first camera. Remove this one to use another. -->
		<node kind="Camera" name="Camera" zoom="4" target=".." targetOffsetY="-10"/>
	</node>
</component>
