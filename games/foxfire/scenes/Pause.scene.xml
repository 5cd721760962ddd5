<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Pause" background="#1a1428b4">
	<node kind="Panel" name="Menu" anchor="Center" width="640" padding="36" layout="Column" align="Stretch">
		<script name="PauseMenu"/>
		<script name="Muffle"/>
		<listener event="onBackPressed" handler="resume"/>
		<node kind="RichText" name="Heading" text="@pause.heading" textAlign="Center" tint="#ffd24f"/>
		<node kind="Component" name="Forest" component="components/tally.component.xml">
			<override node="Label" text="@area.forest"/>
		</node>
		<node kind="Component" name="Cave" component="components/tally.component.xml">
			<override node="Label" text="@area.cave"/>
		</node>
		<node kind="Component" name="Summit" component="components/tally.component.xml">
			<override node="Label" text="@area.summit"/>
		</node>
		<node kind="Button" name="Resume" text="@menu.resume" action="pop" autofocus="true"/>
		<node kind="Button" name="Options" text="@menu.options" action="push:Options"/>
		<node kind="Button" name="Leave" text="@menu.leave" action="scene:Title">
			<listener event="onPressed" target=".." handler="save"/>
		</node>
	</node>
</scene>
