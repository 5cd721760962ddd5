<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Fox">
	<!-- Collision layers: 1 is the world, 2 the fox, 3 what the sword can hit. -->
	<node kind="CharacterMover" name="Fox" groups="fox" collisionLayer="2" collisionMask="1">
		<script name="Arrive"/>
		<script name="Move"/>
		<script name="Health"/>
		<script name="Pose"/>
		<listener event="script.onJumped" handler="onJumped"/>
		<listener event="script.onFlameJumped" handler="onFlameJumped"/>
		<listener event="onLanded" handler="onLanded"/>
		<node kind="CollisionShape" y="-9" shape="Capsule" radius="5" height="18"/>
		<node kind="Node2D" name="Body">
			<node kind="AnimatedSprite" name="Sprite" zIndex="2" animations="art/fox.aseprite" pivotSlice="pivot">
				<listener event="animation.onFrameChanged" target="../.." handler="onFrameChanged"/>
				<node kind="Area" name="Sword" collisionLayer="3" collisionMask="3">
					<script name="Sword"/>
					<node kind="CollisionShape" slice="hitbox"/>
				</node>
			</node>
		</node>
		<node kind="ParticleEmitter" name="Embers" y="-4" zIndex="1">
			<particles emitting="false" lifetime="0.45" shape="Rectangle" size="3,3" scaleEnd="0.3,0.3" spread="4,1" angle="90" angleSpread="75" angleVariance="1" velocity="55" velocitySpread="25" velocityVariance="1" gravityVelocity="-90" colorRamp="0:#fff0d0 0.3:#a8f5e5 0.7:#38b8c8 1:#256b94"/>
		</node>
		<!-- Light stops at the face of a wall, so a second, weaker one shows the rock itself. -->
		<node kind="Light2D" name="Glow" y="-14" lightColor="#ffd9a8" lightRadius="160" energy="0.9"/>
		<node kind="Light2D" name="Halo" y="-10" lightColor="#ffd9a8" lightRadius="72" energy="0.55" shadows="false"/>
		<node kind="Node2D" name="Focus">
			<script name="Focus"/>
		</node>
	</node>
</component>
