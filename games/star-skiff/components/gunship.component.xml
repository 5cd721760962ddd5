<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="gunship">
	<node kind="AnimatedSprite" name="Gunship" groups="dangers,targets" animations="art/gunship.aseprite">
		<script name="Drift">
			<prop name="velocity" value="-20, 0"/>
			<prop name="radius" value="10"/>
		</script>
		<script name="Weave">
			<prop name="height" value="14"/>
			<prop name="period" value="5"/>
		</script>
		<script name="Target">
			<prop name="stats" value="data/gunship.data.json"/>
		</script>
		<script name="Gunship"/>
		<listener event="animation.onFrameEvent" handler="shoot"/>
		<listener event="animation.onAnimationEnded" handler="rest"/>
	</node>
</component>
