<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Title" screenLayers="8">
	<node kind="Component" name="Vista" component="components/vista.component.xml">
		<override node="Land/Cliff">
			<node kind="AnimatedSprite" name="Wisp" x="-54" y="-46" animations="art/wisp.aseprite">
				<node kind="Animator" autoplay="hover">
					<clip name="hover" length="3" loop="true">
						<track property="y">
							<key time="0" value="-46" ease="InOutSine"/>
							<key time="1.5" value="-40" ease="InOutSine"/>
							<key time="3" value="-46"/>
						</track>
					</clip>
				</node>
			</node>
		</override>
	</node>
	<node kind="AnimatedSprite" name="Logo" x="816" y="160" scaleX="4" scaleY="4" layer="7" animations="art/logo.aseprite">
		<node kind="Animator" autoplay="arrive">
			<clip name="arrive" length="1.6">
				<track property="y">
					<key time="0.2" value="-130" ease="OutBack"/>
					<key time="1.6" value="160"/>
				</track>
			</clip>
		</node>
	</node>
	<node kind="Music" name="Music" baseKind="Node2D"><prop name="piece" value="title"/></node>
	<node kind="Panel" name="Menu" layer="7" anchor="Full" bare="true">
		<script name="TitleMenu"/>
		<node kind="Panel" name="Choices" anchor="Bottom" x="-40" y="-40" width="368" layout="Column" align="Stretch" bare="true">
			<node kind="Button" name="Continue" text="@menu.continue">
				<listener event="onPressed" target="../.." handler="onContinue"/>
			</node>
			<node kind="Button" name="New" text="@menu.new">
				<listener event="onPressed" target="../.." handler="onNew"/>
			</node>
			<node kind="Button" name="Options" text="@menu.options" action="push:Options"/>
			<node kind="Button" name="Quit" text="@menu.quit" action="quit"/>
		</node>
		<node kind="Panel" name="Question" anchor="Bottom" y="-56" width="640" padding="36" layout="Column" align="Stretch" visible="false">
			<listener event="onBackPressed" target=".." handler="onKeep"/>
			<node kind="RichText" text="@title.erase" textAlign="Center"/>
			<node kind="Button" name="Keep" text="@title.keep" autofocus="true">
				<listener event="onPressed" target="../.." handler="onKeep"/>
			</node>
			<node kind="Button" name="Restart" text="@title.restart">
				<listener event="onPressed" target="../.." handler="onRestart"/>
			</node>
		</node>
	</node>
</scene>
