<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Burst">
	<node kind="AnimatedSprite" name="Burst" animations="art/burst.aseprite">
		<script name="Burst"/>
	</node>
</component>
