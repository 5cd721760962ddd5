<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Dust">
	<node kind="AnimatedSprite" name="Dust" animations="art/dust.aseprite" pivotSlice="pivot">
		<script name="Burst"/>
	</node>
</component>
