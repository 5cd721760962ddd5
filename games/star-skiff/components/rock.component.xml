<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="rock">
	<node kind="AnimatedSprite" name="Rock" groups="dangers,targets" animations="art/rock.aseprite" autoplay="big">
		<script name="Drift">
			<prop name="velocity" value="-34, 0"/>
			<prop name="radius" value="10"/>
		</script>
		<script name="Target">
			<prop name="stats" value="data/rock.data.json"/>
		</script>
	</node>
</component>
