<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Spark">
	<node kind="Node2D" name="Spark" groups="sparks">
		<script name="Spark"/>
		<script name="Breakable"/>
		<node kind="AnimatedSprite" name="Sprite" zIndex="4" animations="art/spark.aseprite" pivotSlice="pivot"/>
		<node kind="Area" name="Heat" collisionLayer="1 3" collisionMask="2 3">
			<script name="Hurts"/>
			<node kind="CollisionShape" shape="Circle" radius="3"/>
		</node>
	</node>
</component>
