<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Doorway">
	<node kind="Area" name="Doorway" groups="doorways" collisionMask="2">
		<script name="Doorway"/>
		<node kind="CollisionShape" y="-20" width="8" height="40"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/doorway.aseprite" pivotSlice="pivot"/>
		<node kind="Light2D" name="Light" y="-20" lightColor="#ffc8b0" lightRadius="140" shadows="false"/>
	</node>
</component>
