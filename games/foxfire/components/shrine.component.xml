<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Shrine">
	<node kind="Area" name="Shrine" collisionMask="2">
		<script name="Shrine"/>
		<node kind="CollisionShape" y="-40" width="40" height="80"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/shrine.aseprite" pivotSlice="pivot" autoplay="lit"/>
		<node kind="ParticleEmitter" name="Embers" y="-26">
			<particles amount="10" lifetime="1.4" shape="Rectangle" size="2,2" scaleEnd="0.5,0.5" angleSpread="180" angleVariance="1" velocity="24" velocitySpread="16" velocityVariance="1" gravityVelocity="-30" colorRamp="0:#fff0d0 0.4:#a8f5e5 1:#38b8c800"/>
		</node>
		<node kind="Light2D" name="Light" y="-26" lightColor="#a8f5e5" lightRadius="150" shadows="false"/>
	</node>
</component>
