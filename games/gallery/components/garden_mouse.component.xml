<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Mouse">
	<node groups="mice">
		<script name="GardenMouse"/>
		<node kind="Sprite" name="Body" scaleX="3" scaleY="3" texture="art/garden_mouse.png"/>
		<node kind="NavAgent" name="Agent" avoidRadius="18"/>
	</node>
</component>
