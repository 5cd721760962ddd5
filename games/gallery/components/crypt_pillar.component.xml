<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Pillar">
	<node kind="LightOccluder" shape="Circle" radius="20">
		<node kind="Sprite" texture="art/crypt_pillar.png" scaleX="4" scaleY="4"/>
	</node>
</component>
