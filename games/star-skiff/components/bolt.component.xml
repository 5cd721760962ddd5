<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="bolt">
	<node kind="AnimatedSprite" name="Bolt" zIndex="1" animations="art/bolt.aseprite">
		<script name="Drift">
			<prop name="velocity" value="300, 0"/>
		</script>
		<script name="Bolt"/>
	</node>
</component>
