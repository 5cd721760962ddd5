<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Crate">
	<node kind="DynamicBody" name="Crate" density="0.5" friction="0.4">
		<node kind="CollisionShape" width="20" height="20"/>
		<node kind="Sprite" name="Sprite" texture="art/crate.aseprite"/>
	</node>
</component>
