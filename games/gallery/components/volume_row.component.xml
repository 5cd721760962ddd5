<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Volume">
	<node kind="Panel" bare="true" height="40" layout="Row" align="Center">
		<script name="VolumeRow"/>
		<node kind="RichText" name="Caption" expand="true"/>
		<node kind="Slider" name="Slider" width="260" height="24" step="0.05" showValue="true">
			<listener event="onValueChanged" target=".." handler="setVolume"/>
		</node>
	</node>
</component>
