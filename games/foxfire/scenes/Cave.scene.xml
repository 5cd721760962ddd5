<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Cave" screenLayers="8" lighting="true" ambient="#363a6c" bodyShadows="true">
	<node kind="ParallaxLayer" name="Far" factorX="0.25" factorY="0.25" repeatX="true" repeatY="true" texture="art/cave_far.aseprite"/>
	<node kind="ParallaxLayer" name="Near" factorX="0.5" factorY="0.5" repeatX="true" repeatY="true" texture="art/cave_near.aseprite"/>
	<node kind="LDtkLevel" name="Level" ldtk="levels/cave.ldtk" allLevels="true" background="false" intGridCollision="Walls" collisionValues="1" oneWayValues="2">
		<script name="Rooms"/>
		<entity name="Wisp" component="components/wisp.component.xml"/>
		<entity name="Bat" component="components/bat.component.xml"/>
		<entity name="Beetle" component="components/beetle.component.xml"/>
		<entity name="Spikes" component="components/spikes.component.xml"/>
		<entity name="Mushroom" component="components/mushroom.component.xml"/>
		<entity name="Crystal" component="components/crystal.component.xml"/>
		<entity name="Lantern" component="components/lantern.component.xml"/>
		<entity name="Shrine" component="components/shrine.component.xml"/>
		<entity name="Sign" component="components/sign.component.xml"/>
		<entity name="Owl" component="components/owl.component.xml"/>
		<entity name="Hollow" component="components/hollow.component.xml"/>
		<entity name="Doorway" component="components/doorway.component.xml"/>
	</node>
	<node kind="Component" name="Fox" x="88" y="160" component="components/fox.component.xml"/>
	<node kind="Component" name="Camera" x="160" y="132" component="components/camera.component.xml"/>
	<node kind="Music" name="Music" baseKind="Node2D"><prop name="piece" value="cave"/></node>
	<node kind="Component" name="Hud" component="components/hud.component.xml"/>
</scene>
