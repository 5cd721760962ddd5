<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Pause" background="#0b0a1ab4">
	<node kind="Label" name="Heading" x="640" y="220" fontSize="64" color="#f4f6ff" text="Paused"/>
	<node kind="Menu" name="Menu" x="640" y="310">
		<item label="Resume" action="pop"/>
		<item label="Title" action="scene:Title"/>
		<script name="Resume"/>
	</node>
</scene>
