<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Forest" screenLayers="8">
	<node kind="ParallaxLayer" name="Sky" y="120" factorX="0" factorY="0" repeatX="true" texture="art/sky.aseprite"/>
	<node kind="ParallaxLayer" name="Peaks" y="196" factorX="0.1" factorY="0.08" repeatX="true" texture="art/peaks.aseprite"/>
	<node kind="ParallaxLayer" name="FarPines" y="220" factorX="0.25" factorY="0.15" repeatX="true" texture="art/far_pines.aseprite"/>
	<node kind="ParallaxLayer" name="NearPines" y="186" factorX="0.5" factorY="0.25" repeatX="true" texture="art/near_pines.aseprite"/>
	<node kind="TiledMap" name="Level" map="levels/forest.tmx">
		<entity name="Wisp" component="components/wisp.component.xml"/>
		<entity name="Beetle" component="components/beetle.component.xml"/>
		<entity name="Bramble" component="components/bramble.component.xml"/>
		<entity name="Crate" component="components/crate.component.xml"/>
		<entity name="Bridge" component="components/bridge.component.xml"/>
		<entity name="Raft" component="components/raft.component.xml"/>
		<entity name="Lantern" component="components/lantern.component.xml"/>
		<entity name="Beacon" component="components/beacon.component.xml"/>
	</node>
	<node kind="Component" name="Fox" x="72" y="256" component="components/fox.component.xml">
		<listener event="script.onHeartsChanged" target="../Hud" handler="showHearts"/>
	</node>
	<node kind="Camera" name="Camera" zoom="4" target="../Fox" targetOffsetY="-28" deadzoneX="16" deadzoneY="20" lookAheadX="28" smoothing="5" limitLeft="0" limitTop="0" limitRight="1792" limitBottom="300"/>
	<node kind="MusicPlayer" name="Music" sound="sounds/theme.ogg" volume="0.7" loop="true" autostart="true" fadeIn="1.5"/>
	<node kind="Node2D" name="Hud">
		<script name="Hud"/>
		<node kind="Node2D" name="Hearts" x="44" y="40" scaleX="4" scaleY="4">
			<node kind="AnimatedSprite" name="First" x="0" layer="7" animations="art/heart.aseprite"/>
			<node kind="AnimatedSprite" name="Second" x="10" layer="7" animations="art/heart.aseprite"/>
			<node kind="AnimatedSprite" name="Third" x="20" layer="7" animations="art/heart.aseprite"/>
		</node>
		<node kind="Sprite" name="Icon" x="1112" y="36" scaleX="4" scaleY="4" layer="7" texture="art/wisp.aseprite"/>
		<node kind="Label" name="Wisps" x="1196" y="42" layer="7" fontSize="32" color="#fff0d0"/>
		<node kind="Label" name="Banner" x="640" y="42" layer="7" fontSize="48" color="#fff0d0" text="Foxfire"/>
		<node kind="Label" name="Hint" x="640" y="672" layer="7" fontSize="26" color="#e0b8a0" text="Arrows to run, Space to jump, X to strike. Light the beacon."/>
	</node>
</scene>
