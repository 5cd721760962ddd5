<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Camera">
	<node kind="Camera" name="Camera" zoom="4" target="/Fox/Focus" targetOffsetY="-22" lookAheadX="32" smoothing="6"/>
</component>
