<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Sound" screenLayers="8">
	<node kind="MusicPlayer" name="Music" sound="sounds/pond_harp.ogg" bus="Music" loop="true" autostart="true" fadeIn="1">
		<layer name="bass" sound="sounds/pond_bass.ogg"/>
		<layer name="drums" sound="sounds/pond_drums.ogg" volume="0"/>
		<layer name="flute" sound="sounds/pond_flute.ogg"/>
	</node>
	<node kind="ParallaxLayer" name="Sky" x="480" y="0" scaleX="4" scaleY="4" factorX="0" factorY="0" texture="art/pond_sky.png"/>
	<node kind="ParallaxLayer" name="Hills" x="240" y="0" scaleX="4" scaleY="4" factorX="0.4" factorY="0" texture="art/pond_hills.png"/>
	<node kind="Sprite" name="Bank" x="1120" y="360" scaleX="4" scaleY="4" texture="art/pond_bank.png"/>
	<node kind="AnimatedSprite" name="Campfire" x="400" y="484" scaleX="4" scaleY="4" texture="art/pond_fire.png" columns="4" fps="9">
		<node kind="AudioPlayer2D" name="Crackle" sound="sounds/campfire.ogg" bus="Effects" loop="true" autostart="true" maxDistance="900"/>
	</node>
	<node kind="AnimatedSprite" name="Waterfall" x="1952" y="404" scaleX="4" scaleY="4" texture="art/pond_waterfall.png" columns="4" fps="12">
		<node kind="AudioPlayer2D" name="Rush" sound="sounds/waterfall.ogg" bus="Effects" loop="true" autostart="true" maxDistance="1000"/>
	</node>
	<node kind="Node2D" name="Band">
		<node kind="AnimatedSprite" name="Mouse" x="960" y="400" scaleX="4" scaleY="4" texture="art/pond_band.png" columns="3" rows="4">
			<animation start="0" end="2" fps="0"/>
			<script name="PondMusician"/>
			<node kind="Sprite" name="Note" texture="art/pond_note.png" tint="#ffd27a"/>
		</node>
		<node kind="AnimatedSprite" name="Frog" x="1068" y="400" scaleX="4" scaleY="4" texture="art/pond_band.png" columns="3" rows="4">
			<animation start="3" end="5" fps="0"/>
			<script name="PondMusician">
				<prop name="part" value="bass"/>
			</script>
			<node kind="Sprite" name="Note" texture="art/pond_note.png" tint="#6fe0c8"/>
		</node>
		<node kind="AnimatedSprite" name="Rabbit" x="1172" y="400" scaleX="4" scaleY="4" texture="art/pond_band.png" columns="3" rows="4">
			<animation start="6" end="8" fps="0"/>
			<script name="PondMusician">
				<prop name="part" value="drums"/>
			</script>
			<node kind="Sprite" name="Note" texture="art/pond_note.png" tint="#e8566b"/>
		</node>
		<node kind="AnimatedSprite" name="Owl" x="1280" y="400" scaleX="4" scaleY="4" texture="art/pond_band.png" columns="3" rows="4">
			<animation start="9" end="11" fps="0"/>
			<script name="PondMusician">
				<prop name="part" value="flute"/>
			</script>
			<node kind="Sprite" name="Note" texture="art/pond_note.png" tint="#aab4e6"/>
		</node>
	</node>
	<node kind="AnimatedSprite" name="Fox" x="1120" y="560" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot">
		<script name="PondWalker"/>
	</node>
	<node kind="Camera" name="Camera" x="1120" y="360" target="../Fox" targetOffsetY="-200" smoothing="4" limitLeft="0" limitRight="2240"/>
	<node kind="Node2D" name="Switches">
		<node kind="AnimatedSprite" name="Bass" x="124" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num1"/>
				<prop name="part" value="bass"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="1  Bass"/>
		</node>
		<node kind="AnimatedSprite" name="Drums" x="324" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num2"/>
				<prop name="part" value="drums"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="2  Drums"/>
		</node>
		<node kind="AnimatedSprite" name="Flute" x="524" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num3"/>
				<prop name="part" value="flute"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="3  Flute"/>
		</node>
		<node kind="AnimatedSprite" name="Muffle" x="756" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num4"/>
				<prop name="bus" value="Music"/>
				<prop name="effect" value="LowPass"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="4  Muffle"/>
		</node>
		<node kind="AnimatedSprite" name="Echo" x="956" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num5"/>
				<prop name="bus" value="Effects"/>
				<prop name="effect" value="Echo"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="5  Echo"/>
		</node>
		<node kind="AnimatedSprite" name="Reverb" x="1156" y="660" scaleX="4" scaleY="4" layer="7" texture="art/pond_switch.png" columns="2" fps="0">
			<script name="PondSwitch">
				<prop name="key" value="Num6"/>
				<prop name="bus" value="Effects"/>
				<prop name="effect" value="Reverb"/>
			</script>
			<node kind="Label" name="Caption" x="3" layer="7" fontSize="20" color="#f4f1ff" text="6  Reverb"/>
		</node>
	</node>
	<node kind="Label" name="Title" x="32" y="20" layer="7" fontSize="32" color="#f4f1ff" centered="false" text="Sound"/>
	<node kind="Label" name="Hint" x="32" y="62" layer="7" fontSize="18" color="#aab4e6" centered="false" text="Left and Right walk to the fire or the falls. Space rings a chime. Click a switch, or press 1 to 6."/>
</scene>
