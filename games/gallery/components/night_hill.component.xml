<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Hill">
	<node kind="Node2D">
		<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/night_hill.png"/>
		<node kind="ParticleEmitter" name="Fireflies" x="840" y="664" blendMode="Add">
			<particles amount="24" lifetime="6" spread="420,24" shape="Rectangle" size="4,4" angleSpread="180" angleVariance="1" velocity="8" gravityVelocity="-1" colorRamp="0:#ffd27a00 0.3:#ffd27a 0.6:#6fe0c8 1:#6fe0c800"/>
		</node>
	</node>
</component>
