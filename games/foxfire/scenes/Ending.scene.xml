<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Ending" screenLayers="8">
	<node kind="Button" name="Leave" layer="7" anchor="Center" text="@menu.title" action="scene:Title" autofocus="true"/>
</scene>
