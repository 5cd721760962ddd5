<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Title">
	<node kind="Label" name="Heading" x="640" y="360" fontSize="64" text="Gallery"/>
</scene>
