<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="blast">
	<node kind="AnimatedSprite" name="Blast" zIndex="4" animations="art/blast.aseprite">
		<script name="Blast"/>
	</node>
</component>
