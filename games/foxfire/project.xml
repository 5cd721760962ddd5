<?xml version="1.0" encoding="UTF-8"?>
<project formatVersion="14" name="Foxfire" width="1280" height="720" background="#2b2147" textureFilter="Pixel" pixelSnap="true" pixelsPerMeter="32" gravityY="900" icon="art/heart.aseprite"
	transition="Circle" transitionTime="0.9" transitionColor="#1a1428" startScene="Title" uiTheme="themes/foxfire.theme.xml"
	soundBus="Effects" musicBus="Music" panDistance="240">
	<scene name="Title" path="scenes/Title.scene.xml"/>
	<scene name="Options" path="scenes/Options.scene.xml"/>
	<scene name="Pause" path="scenes/Pause.scene.xml"/>
	<scene name="Ending" path="scenes/Ending.scene.xml"/>
	<scene name="Forest" path="scenes/Forest.scene.xml"/>
	<scene name="Cave" path="scenes/Cave.scene.xml"/>
	<scene name="Summit" path="scenes/Summit.scene.xml"/>
	<asset path="text/words.csv" kind="Translation"/>
	<asset path="text/ember.csv" kind="Translation"/>
	<global script="Settings"/>
	<global script="Progress"/>
	<bus name="Music">
		<effect kind="LowPass" cutoff="600" bypass="true"/>
		<effect kind="Reverb" damping="0.5" mix="0.25"/>
	</bus>
	<bus name="Effects"/>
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
	<action name="down" deadzone="0.6">
		<key key="Down"/>
		<key key="S"/>
		<gamepad button="DpadDown"/>
		<axis axis="LeftY" direction="1"/>
	</action>
	<action name="jump">
		<key key="Space"/>
		<key key="Z"/>
		<gamepad button="South"/>
	</action>
	<action name="attack">
		<key key="X"/>
		<key key="J"/>
		<gamepad button="West"/>
	</action>
	<action name="talk">
		<key key="Up"/>
		<key key="W"/>
		<key key="E"/>
		<gamepad button="North"/>
		<gamepad button="DpadUp"/>
	</action>
	<action name="pause">
		<key key="Escape"/>
		<key key="P"/>
		<gamepad button="Start"/>
	</action>
</project>
