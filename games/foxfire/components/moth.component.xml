<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Moth">
	<node kind="Node2D" name="Moth">
		<script name="Moth"/>
		<node kind="AnimatedSprite" name="Sprite" zIndex="1" animations="art/moth.aseprite" pivotSlice="pivot" autoplay="hover"/>
		<node kind="Area" name="Sting" collisionMask="2">
			<script name="Hurts"/>
			<node kind="CollisionShape" name="Shape" y="2" shape="Circle" radius="13" disabled="true"/>
		</node>
		<node kind="Area" name="Belly" collisionLayer="3" collisionMask="3">
			<node kind="CollisionShape" name="Shape" width="44" height="40" disabled="true"/>
		</node>
		<node kind="ParticleEmitter" name="Motes">
			<particles amount="12" lifetime="1" shape="Rectangle" size="2,2" scaleEnd="0.5,0.5" spread="20,10" angleSpread="180" angleVariance="1" velocity="30" velocitySpread="30" velocityVariance="1" gravityVelocity="30" colorRamp="0:#ffd0a0 0.4:#c86f8f 1:#68428000"/>
		</node>
	</node>
</component>
