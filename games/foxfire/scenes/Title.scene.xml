<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Title" screenLayers="8">
	<node kind="Panel" name="Menu" layer="7" anchor="Full" bare="true">
		<script name="TitleMenu"/>
		<node kind="Panel" name="Choices" anchor="Bottom" y="-56" width="400" layout="Column" align="Stretch" bare="true">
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
