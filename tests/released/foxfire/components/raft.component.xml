<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Raft">
	<node kind="StaticBody" name="Raft">
		<script name="Raft"/>
		<node kind="CollisionShape" y="3" width="48" height="6" oneWay="true"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/raft.aseprite" pivotSlice="pivot"/>
	</node>
</component>
