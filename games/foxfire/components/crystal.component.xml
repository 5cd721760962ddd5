<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Crystal">
	<node kind="Node2D" name="Crystal">
		<script name="Crystal"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/crystal.aseprite" pivotSlice="pivot"/>
		<node kind="Light2D" name="Light" y="-12" lightRadius="88" shadows="false"/>
	</node>
</component>
