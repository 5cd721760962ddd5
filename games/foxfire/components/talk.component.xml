<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Talk">
	<node kind="DialogueBox" name="Talk" dialogue="text/ember.yarn" boxAutostart="false" theme="themes/foxfire.theme.xml"
		boxWidth="1184" boxHeight="184" boxPadding="20" textIndent="156" textSize="32" typeSpeed="50"
		textColor="#fff0d0" nameColor="#f58b3c" pickColor="#ffd24f">
		<script name="Talk"/>
		<listener event="onLine" handler="onLine"/>
		<node kind="Node2D" name="Portraits" x="92" y="92" scaleX="4" scaleY="4">
			<node kind="Sprite" name="Ember" layer="7" texture="art/owl_portrait.aseprite"/>
			<node kind="Sprite" name="Fox" layer="7" texture="art/fox_portrait.aseprite"/>
		</node>
	</node>
</component>
