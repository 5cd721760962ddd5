<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="orb">
	<node kind="AnimatedSprite" name="Orb" zIndex="3" groups="dangers" animations="art/orb.aseprite">
		<script name="Drift">
			<prop name="radius" value="2"/>
		</script>
	</node>
</component>
