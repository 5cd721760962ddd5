<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="sky">
	<node kind="Node2D" name="Sky">
		<node kind="Sprite" name="Space" x="160" y="90" texture="art/sky.aseprite" layers="Space"/>
		<node kind="Node2D" name="FarStars">
			<script name="Scroll">
				<prop name="speed" value="6"/>
			</script>
			<node kind="Sprite" x="160" y="90" texture="art/sky.aseprite" layers="FarStars"/>
			<node kind="Sprite" x="480" y="90" texture="art/sky.aseprite" layers="FarStars"/>
		</node>
		<node kind="Node2D" name="NearStars">
			<script name="Scroll">
				<prop name="speed" value="22"/>
			</script>
			<node kind="Sprite" x="160" y="90" texture="art/sky.aseprite" layers="NearStars"/>
			<node kind="Sprite" x="480" y="90" texture="art/sky.aseprite" layers="NearStars"/>
		</node>
		<node kind="Sprite" name="Planet" x="160" y="90" texture="art/sky.aseprite" layers="Planet"/>
	</node>
</component>
