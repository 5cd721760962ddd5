<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Wisp">
	<node kind="Area" name="Wisp" groups="wisps" collisionMask="2">
		<script name="Wisp"/>
		<node kind="CollisionShape" shape="Circle" radius="9"/>
		<node kind="AnimatedSprite" name="Sprite" y="-2" animations="art/wisp.aseprite"/>
		<node kind="Light2D" name="Light" lightColor="#a8f5e5" lightRadius="40" shadows="false"/>
	</node>
</component>
