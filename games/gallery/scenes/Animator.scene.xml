<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Animator" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/mill.png"/>
	<node kind="Sprite" name="Miller" x="416" y="560" scaleX="2" scaleY="2" texture="art/toadstool.png" shader="builtin:dissolve">
		<shaderParam name="scale" value="9"/>
	</node>
	<node name="Door" x="452" y="544">
		<node kind="Sprite" x="-36" scaleX="4" scaleY="4" texture="art/mill_door.png"/>
	</node>
	<node kind="Sprite" name="Glow" x="416" y="548" scaleX="3" scaleY="3" blendMode="Add" texture="art/ferry_glow.png"/>
	<node kind="Sprite" name="Sails" x="416" y="288" scaleX="4" scaleY="4" texture="art/mill_sails.png">
		<node kind="Animator" name="Wind" autoplay="turn">
			<clip name="turn" length="12" loop="true">
				<track property="rotation">
					<key time="0" value="0"/>
					<key time="12" value="360"/>
				</track>
			</clip>
		</node>
	</node>
	<node kind="AnimatedSprite" name="Fox" x="-70" y="592" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot"/>
	<node kind="ProgressBar" name="Timeline" x="32" y="686" width="640" height="10" max="7"/>
	<node kind="Label" name="Caption" x="32" y="646" fontSize="20" color="#f4f1ff" centered="false"/>
	<node kind="Animator" name="Story" autoplay="visit">
		<script name="MillStory"/>
		<listener event="onEvent" handler="pay"/>
		<clip name="visit" length="7" loop="true">
			<track node="Fox" property="position">
				<key time="0" value="-70, 592"/>
				<key time="2" value="270, 592"/>
				<key time="3.3" value="270, 592" ease="OutQuad"/>
				<key time="3.6" value="270, 500" ease="InQuad"/>
				<key time="3.9" value="270, 592"/>
				<key time="4.8" value="270, 592"/>
				<key time="6.8" value="-70, 592"/>
			</track>
			<track node="Fox" property="scale.x" step="true">
				<key time="0" value="4"/>
				<key time="4.8" value="-4"/>
			</track>
			<track node="Fox" property="animation">
				<key time="0" value="run"/>
				<key time="2" value="idle"/>
				<key time="3.3" value="jump"/>
				<key time="3.6" value="fall"/>
				<key time="3.9" value="idle"/>
				<key time="4.8" value="run"/>
			</track>
			<track node="Door" property="scale.x">
				<key time="2.1" value="1" ease="OutCubic"/>
				<key time="2.6" value="0.15"/>
				<key time="4.9" value="0.15" ease="OutBounce"/>
				<key time="5.7" value="1"/>
			</track>
			<track node="Glow" property="opacity">
				<key time="2.1" value="0" ease="OutCubic"/>
				<key time="2.6" value="1"/>
				<key time="4.9" value="1" ease="OutBounce"/>
				<key time="5.7" value="0"/>
			</track>
			<track node="Miller" property="shader.amount">
				<key time="2.3" value="1"/>
				<key time="2.9" value="0"/>
				<key time="4.3" value="0"/>
				<key time="4.9" value="1"/>
			</track>
			<track node="Timeline" property="value">
				<key time="0" value="0"/>
				<key time="7" value="7"/>
			</track>
			<track node="Caption" property="text">
				<key time="0" value="Tracks move the fox and choose its animation."/>
				<key time="2" value="They reach any property, even of a shader or a control."/>
				<key time="3" value="An event key tells a script, which tweens the coins."/>
				<key time="4.8" value="Each key has its ease: this door bounces shut."/>
			</track>
			<track property="event">
				<key time="3" value="pay"/>
			</track>
		</clip>
	</node>

	<node kind="Line2D" name="Board" points="704,340 1248,340" lineWidth="456" lineColor="#0b0d1cd8" endColor="#0b0d1cd8"/>
	<node name="Eases" x="744" y="216">
		<node kind="Component" name="Linear" component="components/ease_plot.component.xml" x="0" y="0"/>
		<node kind="Component" name="InQuad" component="components/ease_plot.component.xml" x="172" y="0"/>
		<node kind="Component" name="OutCubic" component="components/ease_plot.component.xml" x="344" y="0"/>
		<node kind="Component" name="InOutSine" component="components/ease_plot.component.xml" x="0" y="148"/>
		<node kind="Component" name="InOutExpo" component="components/ease_plot.component.xml" x="172" y="148"/>
		<node kind="Component" name="InBack" component="components/ease_plot.component.xml" x="344" y="148"/>
		<node kind="Component" name="OutBack" component="components/ease_plot.component.xml" x="0" y="296"/>
		<node kind="Component" name="OutElastic" component="components/ease_plot.component.xml" x="172" y="296"/>
		<node kind="Component" name="OutBounce" component="components/ease_plot.component.xml" x="344" y="296"/>
	</node>
	<node kind="Label" x="976" y="660" fontSize="20" color="#f4f1ff" text="Nine of the eighteen eases"/>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Animator and tweens"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Keyframes play the story, and tweens move the coins. Hold Space for slow motion."/>
</scene>
