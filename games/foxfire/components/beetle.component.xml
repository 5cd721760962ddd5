<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Beetle">
	<node kind="Node2D" name="Beetle" groups="enemies">
		<script name="Beetle"/>
		<script name="Breakable"/>
		<node kind="AnimatedSprite" name="Sprite" scaleX="-1" animations="art/beetle.aseprite" pivotSlice="pivot"/>
		<node kind="Area" name="Spines" collisionLayer="1 3" collisionMask="2 3">
			<script name="Hurts"/>
			<node kind="CollisionShape" y="-5" width="14" height="10"/>
		</node>
		<node kind="Light2D" name="Light" y="-6" lightColor="#e878b8" lightRadius="30" energy="0.7" shadows="false"/>
	</node>
</component>
