<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Player">
	<!-- Collision layers: 1 is the world, 2 the player, 3 the slimes. The node's place is at its feet. -->
	<node kind="CharacterMover" name="Player" groups="player" collisionLayer="2" collisionMask="1">
		<script name="Player"/>
		<listener event="onAreaEnter" handler="onArea"/>
		<node kind="CollisionShape" y="-7.5" width="10" height="15"/>
		<node kind="AnimatedSprite" name="Sprite" y="-11" zIndex="1" animations="art/hero.aseprite"/>
		<!-- A scene is seen through its first camera. Remove this one to use another. -->
		<node kind="Camera" name="Camera" zoom="4" target=".." targetOffsetY="-30" deadzoneY="24" lookAheadX="20"/>
	</node>
</component>
