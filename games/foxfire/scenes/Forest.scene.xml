<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Forest" screenLayers="8">
	<node kind="ParallaxLayer" name="Sky" y="120" cameraX="160" cameraY="210" factorX="0" factorY="0" repeatX="true" texture="art/sky.aseprite"/>
	<node kind="ParallaxLayer" name="Peaks" y="196" cameraX="160" cameraY="210" factorX="0.1" factorY="0.08" repeatX="true" texture="art/peaks.aseprite"/>
	<node kind="ParallaxLayer" name="FarPines" y="220" cameraX="160" cameraY="210" factorX="0.25" factorY="0.15" repeatX="true" texture="art/far_pines.aseprite"/>
	<node kind="ParallaxLayer" name="NearPines" y="186" cameraX="160" cameraY="210" factorX="0.5" factorY="0.25" repeatX="true" texture="art/near_pines.aseprite"/>
	<node kind="TiledMap" name="Level" map="levels/forest.tmx">
		<entity name="Wisp" component="components/wisp.component.xml"/>
		<entity name="Beetle" component="components/beetle.component.xml"/>
		<entity name="Bramble" component="components/bramble.component.xml"/>
		<entity name="Crate" component="components/crate.component.xml"/>
		<entity name="Bridge" component="components/bridge.component.xml"/>
		<entity name="Raft" component="components/raft.component.xml"/>
		<entity name="Lantern" component="components/lantern.component.xml"/>
		<entity name="Sign" component="components/sign.component.xml"/>
		<entity name="Owl" component="components/owl.component.xml"/>
		<entity name="Hollow" component="components/hollow.component.xml"/>
		<entity name="Doorway" component="components/doorway.component.xml"/>
	</node>
	<node kind="Component" name="Fox" x="72" y="256" component="components/fox.component.xml"/>
	<node kind="Component" name="Camera" x="160" y="210" component="components/camera.component.xml">
		<override node="." limitLeft="0" limitTop="0" limitRight="3456" limitBottom="300"/>
		<node kind="ParticleEmitter" name="Fireflies" y="20">
			<particles amount="24" lifetime="4" shape="Rectangle" size="1,1" spread="300,60" angleSpread="180" angleVariance="1" velocity="6" gravityVelocity="-1" colorRamp="0:#ffd24f00 0.3:#ffd24f 0.7:#fff0d0 1:#ffd24f00"/>
		</node>
	</node>
	<node kind="Music" name="Music" baseKind="Node2D"><prop name="piece" value="forest"/></node>
	<node kind="Component" name="Hud" component="components/hud.component.xml"/>
</scene>
