<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Lantern">
	<node kind="Area" name="Lantern" collisionMask="2">
		<script name="Lantern"/>
		<listener event="onCollisionEnter" handler="onTouch"/>
		<node kind="CollisionShape" y="-40" width="16" height="80"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/lantern.aseprite" pivotSlice="pivot"/>
	</node>
</component>
