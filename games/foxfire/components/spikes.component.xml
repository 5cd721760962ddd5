<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Spikes">
	<node kind="Area" name="Spikes" groups="pits" collisionMask="2">
		<node kind="CollisionShape" y="-3" width="14" height="6"/>
		<node kind="AnimatedSprite" name="Sprite" animations="art/spikes.aseprite" pivotSlice="pivot"/>
		<node kind="Light2D" name="Light" y="-5" lightColor="#b0a8d8" lightRadius="24" energy="0.5" shadows="false"/>
	</node>
</component>
