<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Title" screenLayers="8">
	<node kind="Camera" name="Camera" x="160" y="90" zoom="4"/>
	<node kind="Component" name="Sky" component="components/sky.component.xml"/>
	<node kind="Sprite" name="Logo" x="160" y="44" texture="art/logo.aseprite"/>
	<node kind="AnimatedSprite" name="Skiff" x="58" y="110" animations="art/skiff.aseprite" pivotSlice="pivot">
		<script name="Weave">
			<prop name="height" value="4"/>
			<prop name="period" value="3"/>
		</script>
	</node>
	<node kind="Menu" name="Menu" x="640" y="360" layer="7">
		<item label="Play" action="scene:Play"/>
		<item label="Quit" action="quit"/>
	</node>
	<node kind="Label" name="Best" x="640" y="540" layer="7" fontSize="28" color="#ffc94d">
		<script name="Readout">
			<prop name="shows" value="best"/>
			<prop name="prefix" value="Best"/>
			<prop name="hideZero" value="true"/>
		</script>
	</node>
	<node kind="Label" name="Help" x="640" y="672" layer="7" fontSize="22" color="#b4bed7" text="Arrows or WASD to fly   ·   Space to fire   ·   Esc to pause"/>
</scene>
