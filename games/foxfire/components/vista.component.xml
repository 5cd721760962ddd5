<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Vista">
	<!-- The view from the cliff, which the title and the ending share. It opens by tilting down from the sky. -->
	<node kind="Node2D" name="Vista">
		<node kind="Camera" name="Camera" x="160" y="90" zoom="4"/>
		<node kind="ParallaxLayer" name="Sky" x="-154" factorX="0" factorY="0" cameraX="160" cameraY="90" repeatX="true" texture="art/sky.aseprite"/>
		<node kind="ParallaxLayer" name="Night" factorX="0" factorY="0" cameraX="160" cameraY="90" repeatX="true" texture="art/summit_sky.aseprite" visible="false"/>
		<node kind="Node2D" name="Land">
			<node kind="ParallaxLayer" name="Peaks" x="60" y="92" factorY="0.2" cameraX="160" cameraY="90" repeatX="true" texture="art/peaks.aseprite"/>
			<node kind="ParallaxLayer" name="Mountain" x="58" y="44" factorY="0.3" cameraX="160" cameraY="90">
				<node kind="AnimatedSprite" name="Sprite" y="49" animations="art/mountain.aseprite" autoplay="dark"/>
			</node>
			<node kind="ParallaxLayer" name="Clouds" y="32" factorY="0.45" cameraX="160" cameraY="90" repeatX="true" texture="art/summit_clouds.aseprite"/>
			<node kind="ParallaxLayer" name="Pines" x="-110" y="140" factorY="0.7" cameraX="160" cameraY="90" repeatX="true" texture="art/near_pines.aseprite"/>
			<node kind="Sprite" name="Cliff" x="268" y="152" texture="art/cliff.aseprite">
				<node kind="AnimatedSprite" name="Fox" x="-28" y="-20" scaleX="-1" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="sit"/>
			</node>
		</node>
		<node kind="ParticleEmitter" name="Fireflies" x="160" y="150">
			<particles amount="28" lifetime="5" shape="Rectangle" size="1,1" spread="170,30" angleSpread="180" angleVariance="1" velocity="5" gravityVelocity="-2" colorRamp="0:#ffd24f00 0.2:#ffd24f 0.7:#fff0d0 1:#ffd24f00"/>
		</node>
		<node kind="Animator" name="Tilt" autoplay="tilt">
			<clip name="tilt" length="3">
				<track node="Camera" property="y">
					<key time="0" value="20" ease="OutCubic"/>
					<key time="3" value="90"/>
				</track>
			</clip>
		</node>
		<node kind="Animator" name="Wind" autoplay="drift">
			<clip name="drift" length="80" loop="true">
				<track node="Land/Clouds" property="x">
					<key time="0" value="0"/>
					<key time="80" value="-320"/>
				</track>
			</clip>
		</node>
	</node>
</component>
