<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Brazier">
	<node kind="Light2D" lightColor="#ff8438" energy="1.1" lightRadius="330">
		<script name="FireLight"/>
		<node kind="Sprite" texture="art/crypt_brazier.png" scaleX="4" scaleY="4"/>
	</node>
</component>
