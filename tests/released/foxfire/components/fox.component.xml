<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Fox">
	<!-- Collision layers: 1 is the world, 2 the fox, 3 what the sword can hit. -->
	<node kind="CharacterMover" name="Fox" collisionLayer="2" collisionMask="1">
		<script name="Move"/>
		<script name="Health"/>
		<listener event="onAreaEnter" handler="onArea"/>
		<node kind="CollisionShape" y="-9" shape="Capsule" radius="5" height="18"/>
		<node kind="AnimatedSprite" name="Sprite" zIndex="2" animations="art/fox.aseprite" pivotSlice="pivot">
			<script name="Pose"/>
			<node kind="Area" name="Sword" collisionLayer="3" collisionMask="3">
				<node kind="CollisionShape" slice="hitbox"/>
				<listener event="onCollisionEnter" target=".." handler="onStrike"/>
			</node>
		</node>
	</node>
</component>
