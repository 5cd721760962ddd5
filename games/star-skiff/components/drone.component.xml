<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="drone">
	<node kind="AnimatedSprite" name="Drone" groups="dangers,targets" animations="art/drone.aseprite">
		<script name="Drift">
			<prop name="velocity" value="-62, 0"/>
			<prop name="radius" value="6"/>
		</script>
		<script name="Weave"/>
		<script name="Target">
			<prop name="stats" value="data/drone.data.json"/>
		</script>
	</node>
</component>
