<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Play" screenLayers="8">
	<node kind="Camera" name="Camera" x="160" y="90" zoom="4" shakeStrength="12" shakeDuration="0.4"/>
	<node kind="Component" name="Sky" component="components/sky.component.xml"/>
	<node kind="AnimatedSprite" name="Skiff" x="48" y="90" zIndex="2" animations="art/skiff.aseprite" pivotSlice="pivot">
		<script name="Skiff"/>
		<listener event="script.onLivesChanged" target="../Hud/Lives" handler="show"/>
		<listener event="script.onWrecked" target="../Waves" handler="onWrecked"/>
	</node>
	<node kind="Node2D" name="Waves">
		<script name="Waves"/>
	</node>
	<node kind="Node2D" name="Hud">
		<node kind="Node2D" name="Lives" x="44" y="40" scaleX="4" scaleY="4">
			<script name="Lives"/>
			<node kind="Sprite" name="First" x="0" layer="7" texture="art/life.aseprite"/>
			<node kind="Sprite" name="Second" x="12" layer="7" texture="art/life.aseprite"/>
			<node kind="Sprite" name="Third" x="24" layer="7" texture="art/life.aseprite"/>
		</node>
		<node kind="Sprite" name="Frame" x="640" y="44" scaleX="4" scaleY="4" layer="7" texture="art/panel.aseprite" nineSlice="frame" nineWidth="56" nineHeight="16"/>
		<node kind="Label" name="Score" x="640" y="43" layer="7" fontSize="30" color="#f4f6ff">
			<script name="Readout"/>
		</node>
		<node kind="Label" name="Banner" x="640" y="250" layer="7" fontSize="64" color="#ffc94d"/>
	</node>
</scene>
