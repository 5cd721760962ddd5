<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Beacon">
	<node kind="Area" name="Beacon" collisionMask="2">
		<script name="Beacon"/>
		<listener event="onCollisionEnter" handler="onTouch"/>
		<node kind="CollisionShape" y="-40" width="40" height="80"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/beacon.aseprite" pivotSlice="pivot"/>
	</node>
</component>
