<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Lantern">
	<node kind="Area" name="Lantern" collisionMask="2">
		<script name="Lantern"/>
		<node kind="CollisionShape" y="-56" width="20" height="112"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/lantern.aseprite" pivotSlice="pivot"/>
		<node kind="Light2D" name="Light" x="9" y="-22" lightColor="#ffc078" lightRadius="40" shadows="false"/>
	</node>
</component>
