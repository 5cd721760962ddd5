<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Plank">
	<node kind="DynamicBody" name="Plank" density="4" linearDamping="1" angularDamping="2">
		<node kind="CollisionShape" width="16" height="6"/>
		<node kind="Sprite" name="Sprite" texture="art/plank.aseprite"/>
	</node>
</component>
