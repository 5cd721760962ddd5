<?xml version="1.0" encoding="UTF-8"?>
<project formatVersion="14" name="Topdown" width="1280" height="720" background="#7cc75a" textureFilter="Pixel" pixelSnap="true" pixelsPerMeter="32" icon="art/coin.aseprite">
	<!-- The game starts in the first scene. -->
	<scene name="Main" path="scenes/Main.scene.xml"/>
	<!-- Scripts ask for actions, so that keys and gamepads are named only here. -->
	<action name="left" deadzone="0.25">
		<key key="Left"/>
		<key key="A"/>
		<gamepad button="DpadLeft"/>
		<axis axis="LeftX" direction="-1"/>
	</action>
	<action name="right" deadzone="0.25">
		<key key="Right"/>
		<key key="D"/>
		<gamepad button="DpadRight"/>
		<axis axis="LeftX" direction="1"/>
	</action>
	<action name="up" deadzone="0.25">
		<key key="Up"/>
		<key key="W"/>
		<gamepad button="DpadUp"/>
		<axis axis="LeftY" direction="-1"/>
	</action>
	<action name="down" deadzone="0.25">
		<key key="Down"/>
		<key key="S"/>
		<gamepad button="DpadDown"/>
		<axis axis="LeftY" direction="1"/>
	</action>
</project>
