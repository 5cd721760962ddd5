<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Owl">
	<node kind="Area" name="Owl" collisionMask="2">
		<script name="Owl"/>
		<!-- Taller than a jump, so that nobody leaps over the start of the story. -->
		<node kind="CollisionShape" y="-40" width="72" height="80"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/owl.aseprite" pivotSlice="pivot"/>
		<node kind="AnimatedSprite" name="Bubble" y="-38" visible="false" zIndex="3" animations="art/talk.aseprite">
			<node kind="TouchButton" name="Tap" y="16" touchActions="talk" touchRadius="110" touchVisibility="Never"/>
		</node>
	</node>
</component>
