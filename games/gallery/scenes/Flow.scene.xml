<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Flow" screenLayers="8">
	<node kind="Camera" x="640" y="360"/>
	<node kind="Sprite" name="Garden" x="640" y="360" scaleX="4" scaleY="4" texture="art/gate_night.png"/>
	<node name="Bell" x="108" y="452">
		<script name="GateBell"/>
		<node kind="Sprite" name="Bronze" y="44" scaleX="4" scaleY="4" texture="art/gate_bell.png" shader="builtin:hit_flash"/>
	</node>
	<node kind="AnimatedSprite" name="Fox" x="180" y="584" scaleX="-4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="idle">
		<script name="GateWalker"/>
	</node>
	<node kind="ParticleEmitter" name="Sparks" x="128" y="516" blendMode="Add">
		<particles emitting="false" lifetime="0.9" shape="Rectangle" size="8,8" scaleEnd="0.4,0.4" angle="295" angleSpread="55" angleVariance="1" velocity="420" velocitySpread="260" velocityVariance="1" gravityVelocity="900" colorRamp="0:#fff8e0 0.4:#ffc861 1:#e8566b00"/>
	</node>
	<node kind="ParticleEmitter" name="Petals" x="560" y="300">
		<particles amount="60" lifetime="4" spread="720,170" shape="Rectangle" size="8,4" angle="25" angleSpread="20" angleVariance="1" velocity="110" velocitySpread="50" velocityVariance="1" gravityVelocity="6" torqueSpread="260" torqueVariance="1" colorRamp="0:#ff9aa800 0.15:#ff9aa8 0.8:#ffc9d2 1:#ffc9d200"/>
	</node>

	<node name="Doors" y="632">
		<node kind="Label" name="Fade" x="260" fontSize="22" color="#f4f1ff" text="Fade"/>
		<node kind="Label" name="Wipe_Left" x="412" fontSize="22" color="#f4f1ff" text="Wipe_Left"/>
		<node kind="Label" name="Wipe_Right" x="564" fontSize="22" color="#f4f1ff" text="Wipe_Right"/>
		<node kind="Label" name="Wipe_Up" x="716" fontSize="22" color="#f4f1ff" text="Wipe_Up"/>
		<node kind="Label" name="Wipe_Down" x="868" fontSize="22" color="#f4f1ff" text="Wipe_Down"/>
		<node kind="Label" name="Circle" x="1020" fontSize="22" color="#f4f1ff" text="Circle"/>
		<node kind="Label" name="Loading" x="1172" fontSize="22" color="#f4f1ff" text="Loading"/>
	</node>
	<node kind="Label" x="108" y="632" fontSize="22" color="#f4f1ff" text="Hit-stop"/>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Scene flow"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Up goes through a door, Space strikes the bell, and Down slows time. F5 saves and F9 loads."/>
	<node kind="Sprite" name="Coin" layer="7" x="1180" y="44" scaleX="4" scaleY="4" texture="art/ferry_coin.png"/>
	<node kind="Label" name="Purse" layer="7" x="1210" y="27" fontSize="24" color="#ffd27a" centered="false"/>
	<node kind="Label" name="Note" layer="7" x="640" y="676" fontSize="20" color="#6fe0c8">
		<script name="GateSaves"/>
	</node>
</scene>
