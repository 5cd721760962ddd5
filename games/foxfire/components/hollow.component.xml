<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Hollow">
	<node kind="Area" name="Hollow" collisionMask="2">
		<script name="Hollow"/>
		<node kind="CollisionShape" name="Shape"/>
	</node>
</component>
