<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Mushroom">
	<node kind="Area" name="Mushroom" collisionMask="2">
		<script name="Mushroom"/>
		<node kind="CollisionShape" y="-7" width="26" height="14"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/mushroom.aseprite" pivotSlice="pivot" autoplay="idle"/>
		<node kind="ParticleEmitter" name="Spores" y="-10">
			<particles emitting="false" lifetime="0.7" shape="Rectangle" size="1,1" spread="8,1" angle="270" angleSpread="60" angleVariance="1" velocity="45" gravityVelocity="50" colorRamp="0:#fff0d0 1:#e878b800"/>
		</node>
		<node kind="Light2D" name="Light" y="-10" lightColor="#f0a0c8" lightRadius="60" shadows="false"/>
	</node>
</component>
