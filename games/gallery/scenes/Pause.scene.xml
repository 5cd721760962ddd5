<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Pause" background="#0b0d1cb8">
	<node kind="Panel" name="Menu" anchor="Center" width="380" padding="28" spacing="12" layout="Column" align="Stretch">
		<script name="PauseMenu"/>
		<node kind="RichText" name="Heading" height="64" font="fonts/ember.fnt" textSize="40" textAlign="Center" text="@menu.paused"/>
		<node kind="Button" name="Resume" text="@menu.resume" action="pop" autofocus="true"/>
		<node kind="Button" name="Restart" text="@menu.restart">
			<listener event="onPressed" target=".." handler="restart"/>
		</node>
		<node kind="Button" name="Options" text="@menu.options" action="push:Options"/>
		<node kind="Button" name="Leave" text="@menu.leave">
			<listener event="onPressed" target=".." handler="leave"/>
		</node>
	</node>
</scene>
