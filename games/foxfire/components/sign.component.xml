<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Sign">
	<node kind="Area" name="Sign" collisionMask="2">
		<script name="Sign"/>
		<node kind="CollisionShape" y="-24" width="64" height="48"/>
		<node kind="Sprite" name="Sprite" texture="art/sign.aseprite" pivotSlice="pivot"/>
	</node>
</component>
