<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Ledge">
	<node kind="StaticBody" name="Ledge">
		<script name="Ledge"/>
		<node kind="CollisionShape" name="Shape" y="3" width="32" height="6" oneWay="true"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/ledge.aseprite" pivotSlice="pivot" autoplay="whole"/>
	</node>
</component>
