<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Bramble">
	<node kind="Node2D" name="Bramble">
		<script name="Breakable"><prop name="sound" value="shatter"/></script>
		<node kind="Sprite" name="Sprite" texture="art/bramble.aseprite"/>
		<node kind="StaticBody" name="Thicket" collisionLayer="1 3">
			<node kind="CollisionShape" width="14" height="48"/>
		</node>
	</node>
</component>
