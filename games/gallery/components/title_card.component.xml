<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Card">
	<node kind="Button" width="148" height="132">
		<node kind="AnimatedSprite" name="Icon" x="74" y="52" scaleX="4" scaleY="4" texture="art/title_icons.png" columns="16" fps="0"/>
		<node kind="RichText" name="Caption" y="-16" anchor="Bottom_Wide" textSize="18" textAlign="Center"/>
	</node>
</component>
