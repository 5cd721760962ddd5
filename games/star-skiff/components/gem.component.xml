<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="gem">
	<node kind="AnimatedSprite" name="Gem" groups="gems" animations="art/gem.aseprite">
		<script name="Drift">
			<prop name="velocity" value="-32, 0"/>
			<prop name="radius" value="9"/>
		</script>
	</node>
</component>
