<?xml version="1.0" encoding="UTF-8"?>
<project formatVersion="14" name="Gallery" width="1280" height="720" background="#12162b" textureFilter="Pixel" uiTheme="themes/night.theme.xml">
	<scene name="Title" path="scenes/Title.scene.xml"/>
	<scene name="Options" path="scenes/Options.scene.xml"/>
	<scene name="Pause" path="scenes/Pause.scene.xml"/>
	<scene name="Controls" path="scenes/Controls.scene.xml"/>
	<scene name="Fonts" path="scenes/Fonts.scene.xml"/>
	<scene name="Sound" path="scenes/Sound.scene.xml"/>
	<scene name="Conversation" path="scenes/Conversation.scene.xml"/>
	<scene name="Animator" path="scenes/Animator.scene.xml"/>
	<scene name="StateMachine" path="scenes/StateMachine.scene.xml"/>
	<scene name="Skeleton" path="scenes/Skeleton.scene.xml"/>
	<scene name="Particles" path="scenes/Particles.scene.xml"/>
	<scene name="Lines" path="scenes/Lines.scene.xml"/>
	<scene name="Navigation" path="scenes/Navigation.scene.xml"/>
	<scene name="Lighting" path="scenes/Lighting.scene.xml"/>
	<scene name="Shaders" path="scenes/Shaders.scene.xml"/>
	<scene name="ScreenEffects" path="scenes/ScreenEffects.scene.xml"/>
	<scene name="Flow" path="scenes/Flow.scene.xml"/>
	<scene name="FlowLoading" path="scenes/FlowLoading.scene.xml"/>
	<scene name="Touch" path="scenes/Touch.scene.xml"/>
	<global script="Journey"/>
	<players max="4" joinAction="use"/>
	<bus name="Music" volume="0.8">
		<effect kind="LowPass" cutoff="500" bypass="true"/>
	</bus>
	<bus name="Effects">
		<effect kind="Echo" delay="0.3125" feedback="0.45" mix="0.5" bypass="true"/>
		<effect kind="Reverb" roomSize="0.85" mix="0.4" bypass="true"/>
	</bus>
	<asset path="fonts/far_moons.ttf" kind="Font"/>
	<asset path="text/menus.csv" kind="Translation"/>
	<asset path="text/conversation.csv" kind="Translation"/>
	<global script="Settings"/>
	<global script="Menus"/>
	<action name="pause">
		<key key="Escape"/>
		<gamepad button="Start"/>
	</action>
	<action name="left" deadzone="0.25">
		<key key="Left"/>
		<key key="A"/>
		<axis axis="LeftX" direction="-1"/>
	</action>
	<action name="right" deadzone="0.25">
		<key key="Right"/>
		<key key="D"/>
		<axis axis="LeftX" direction="1"/>
	</action>
	<action name="up" deadzone="0.25">
		<key key="Up"/>
		<key key="W"/>
		<axis axis="LeftY" direction="-1"/>
	</action>
	<action name="down" deadzone="0.25">
		<key key="Down"/>
		<key key="S"/>
		<axis axis="LeftY" direction="1"/>
	</action>
	<action name="use">
		<key key="Space"/>
		<gamepad button="South"/>
	</action>
	<action name="leave">
		<key key="Backspace"/>
		<gamepad button="West"/>
	</action>
</project>
