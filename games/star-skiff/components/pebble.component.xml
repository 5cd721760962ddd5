<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="pebble">
	<node kind="AnimatedSprite" name="Pebble" groups="dangers,targets" animations="art/rock.aseprite" autoplay="small">
		<script name="Drift">
			<prop name="radius" value="5"/>
		</script>
		<script name="Target">
			<prop name="stats" value="data/pebble.data.json"/>
		</script>
	</node>
</component>
