<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="GameOver" background="#0b0a1ab4">
	<node kind="Sprite" name="Frame" x="640" y="360" scaleX="4" scaleY="4" texture="art/panel.aseprite" nineSlice="frame" nineWidth="120" nineHeight="110"/>
	<node kind="Label" name="Heading" x="640" y="215" fontSize="56" color="#f4f6ff" text="Game over"/>
	<node kind="Label" name="Score" x="640" y="295" fontSize="36" color="#ffc94d">
		<script name="Readout">
			<prop name="prefix" value="Score"/>
		</script>
	</node>
	<node kind="Label" name="Best" x="640" y="345" fontSize="24" color="#b4bed7">
		<script name="Readout">
			<prop name="shows" value="best"/>
			<prop name="prefix" value="Best"/>
		</script>
	</node>
	<node kind="Menu" name="Menu" x="640" y="404">
		<item label="Fly again" action="scene:Play"/>
		<item label="Title" action="scene:Title"/>
	</node>
</scene>
