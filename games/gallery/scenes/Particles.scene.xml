<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Particles" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/camp.png"/>
	<node name="Fireworks">
		<script name="Fireworks"/>
		<node kind="ParticleEmitter" name="Rocket" blendMode="Add">
			<particles emitting="false" amount="60" lifetime="0.5" shape="Rectangle" size="4,4" colorRamp="0:#ffd27a 1:#e8566b00" angleVariance="1" angleSpread="180" velocity="20" gravityVelocity="60"/>
		</node>
		<node kind="ParticleEmitter" name="Stars" blendMode="Add">
			<particles emitting="false" lifetime="1.7" shape="Custom" points="0,-1 0.3,-0.3 1,0 0.3,0.3 0,1 -0.3,0.3 -1,0 -0.3,-0.3" size="8,8" scaleEnd="0.3,0.3" torque="120" useColorRamp="false" colorVariance="0.1" angleVariance="1" angleSpread="180" velocity="125" velocityVariance="1" velocitySpread="55" acceleration="-50" gravityVelocity="45"/>
		</node>
	</node>
	<node name="Outdoors">
		<script name="Breeze"/>
		<node kind="ParticleEmitter" name="Smoke" x="160" y="520">
			<particles amount="22" lifetime="3.5" spread="10,4" size="30,30" scaleStart="0.3,0.3" colorRamp="0:#7681c000 0.2:#7681c048 1:#5b67a800" angle="270" angleVariance="1" angleSpread="10" velocity="65" gravityVelocity="0"/>
		</node>
		<node kind="ParticleEmitter" name="Flames" x="160" y="572" blendMode="Add">
			<particles amount="90" lifetime="0.85" spread="24,4" shape="Rectangle" size="22,22" scaleEnd="0.15,0.15" rotation="45" torqueVariance="1" torqueSpread="120" colorRamp="0:#ffd27a00 0.1:#ff9a3050 0.45:#ff502080 1:#b0205000" angle="270" angleVariance="1" angleSpread="14" velocity="70" velocityVariance="1" velocitySpread="35" gravityVelocity="-120"/>
		</node>
		<node kind="ParticleEmitter" name="Embers" x="160" y="550" blendMode="Add">
			<particles amount="14" lifetime="2" spread="20,10" shape="Rectangle" size="4,4" colorRamp="0:#ffd27a 0.7:#ff9a3c 1:#e8566b00" angle="270" angleVariance="1" angleSpread="28" velocity="110" velocityVariance="1" velocitySpread="50" gravityVelocity="20"/>
		</node>
		<node kind="ParticleEmitter" name="Spray" x="400" y="494">
			<particles amount="320" lifetime="1.25" size="3,3" colorRamp="0:#f4f1ff 0.4:#9fd0ff 0.9:#5aa9f0c0 1:#5aa9f000" angle="270" angleVariance="1" angleSpread="9" velocity="390" velocityVariance="1" velocitySpread="22" gravityVelocity="700"/>
		</node>
		<node kind="ParticleEmitter" name="Bubbles" x="640" y="492" texture="art/camp_bubble.png">
			<particles amount="18" lifetime="3" spread="34,2" shape="Texture" size="28,28" scaleStart="0.3,0.3" colorRamp="0:#6fe0c8 0.9:#d0a8ff 1:#d0a8ff00" angle="270" angleVariance="1" angleSpread="22" velocity="55" velocityVariance="1" velocitySpread="20" gravityVelocity="-6" collisionEnabled="true"/>
		</node>
		<node kind="ParticleEmitter" name="Rain" x="878" y="356">
			<particles amount="70" lifetime="0.5" spread="80,6" shape="Line" size="18,1" scaleStart="1,2" scaleEnd="1,2" rotation="90" colorRamp="0:#9fd0ff60 1:#9fd0ff" angle="90" velocity="400" gravityVelocity="250"/>
		</node>
		<node kind="ParticleEmitter" name="Leaves" x="1120" y="420" texture="art/camp_leaf.png">
			<particles amount="16" lifetime="3.4" spread="90,14" shape="Texture" size="20,20" rotationVariance="1" rotationSpread="180" torqueVariance="1" torqueSpread="160" colorRamp="0:#ff9a3c00 0.1:#ff9a3c 0.9:#e8566b 1:#e8566b00" colorVariance="0.12" angle="100" angleVariance="1" angleSpread="30" velocity="42" gravityVelocity="5"/>
		</node>
	</node>
	<node kind="Sprite" name="Cloud" x="878" y="326" scaleX="4" scaleY="4" texture="art/camp_cloud.png"/>
	<node kind="Sprite" name="Firelight" x="160" y="556" scaleX="3" scaleY="3" blendMode="Add" texture="art/ferry_glow.png"/>
	<node name="Captions" y="668">
		<node kind="Label" x="160" fontSize="20" color="#f4f1ff" text="Added rectangles"/>
		<node kind="Label" x="400" fontSize="20" color="#f4f1ff" text="Circles and gravity"/>
		<node kind="Label" x="640" fontSize="20" color="#f4f1ff" text="Collisions"/>
		<node kind="Label" x="878" fontSize="20" color="#f4f1ff" text="Lines"/>
		<node kind="Label" x="1120" fontSize="20" color="#f4f1ff" text="A spinning texture"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Particles"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Click to let off a firework. Left and Right blow the wind."/>
</scene>
