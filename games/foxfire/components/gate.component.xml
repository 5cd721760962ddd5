<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Gate">
	<node kind="StaticBody" name="Gate" groups="gates">
		<script name="Gate"/>
		<node kind="CollisionShape" name="Shape" y="-32" width="16" height="64" disabled="true"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/gate.aseprite" pivotSlice="pivot" autoplay="open"/>
	</node>
</component>
