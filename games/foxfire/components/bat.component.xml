<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Bat">
	<!-- It is easier to hit than to be bitten by, and bites only as it swoops. -->
	<node kind="Node2D" name="Bat" groups="enemies">
		<script name="Bat"/>
		<script name="Breakable"/>
		<node kind="AnimatedSprite" name="Sprite" zIndex="3" animations="art/bat.aseprite" pivotSlice="pivot" autoplay="sleep"/>
		<node kind="Area" name="Wings" collisionLayer="3" collisionMask="3">
			<node kind="CollisionShape" shape="Circle" radius="10"/>
		</node>
		<node kind="Area" name="Bite" collisionMask="2">
			<script name="Hurts"/>
			<node kind="CollisionShape" name="Shape" shape="Circle" radius="4" disabled="true"/>
		</node>
		<node kind="Light2D" name="Light" lightColor="#e878b8" lightRadius="36" energy="0.8" shadows="false"/>
	</node>
</component>
