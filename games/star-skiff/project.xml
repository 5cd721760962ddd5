<?xml version="1.0" encoding="UTF-8"?>
<project formatVersion="14" name="Star Skiff" width="1280" height="720" background="#0b0a1a" startScene="Title" icon="art/icon.aseprite">
	<scene name="Title" path="scenes/Title.scene.xml"/>
	<scene name="Play" path="scenes/Play.scene.xml"/>
	<scene name="Pause" path="scenes/Pause.scene.xml"/>
	<scene name="GameOver" path="scenes/GameOver.scene.xml"/>
	<global script="Score"/>
	<global script="Music"/>
	<bus name="Music" volume="0.7">
		<effect kind="LowPass" cutoff="600" bypass="true"/>
	</bus>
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
	<action name="fire">
		<key key="Space"/>
		<gamepad button="South"/>
		<axis axis="RightTrigger" direction="1"/>
	</action>
	<action name="pause">
		<key key="Escape"/>
		<key key="P"/>
		<gamepad button="Start"/>
	</action>
</project>
