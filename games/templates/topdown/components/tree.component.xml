<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Tree">
	<!-- Only the trunk is solid, so the player can walk behind the leaves. -->
	<node kind="StaticBody" name="Tree">
		<node kind="CollisionShape" y="-3" shape="Circle" radius="4"/>
		<node kind="Sprite" name="Sprite" y="-20" texture="art/tree.aseprite"/>
	</node>
</component>
