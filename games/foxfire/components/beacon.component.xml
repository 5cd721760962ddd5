<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Beacon">
	<node kind="Area" name="Beacon" collisionMask="2">
		<script name="Beacon"/>
		<node kind="CollisionShape" y="-64" width="64" height="128"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/beacon.aseprite" pivotSlice="pivot"/>
		<node kind="ParticleEmitter" name="Embers" y="-50">
			<particles emitting="false" amount="30" lifetime="1.8" shape="Rectangle" size="2,2" scaleEnd="0.5,0.5" angle="270" angleSpread="100" angleVariance="1" velocity="45" velocitySpread="30" velocityVariance="1" gravityVelocity="-10" colorRamp="0:#fff0d0 0.4:#a8f5e5 1:#38b8c800"/>
		</node>
	</node>
</component>
