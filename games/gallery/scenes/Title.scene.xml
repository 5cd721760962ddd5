<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Title">
	<node kind="Component" name="Hill" component="components/night_hill.component.xml">
		<override node="Backdrop" texture="art/title_hill.png"/>
	</node>
	<node kind="AnimatedSprite" name="Fox" x="196" y="596" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="idle"/>
	<node kind="AnimatedSprite" name="Campfire" x="304" y="552" scaleX="4" scaleY="4" texture="art/pond_fire.png" columns="4" fps="9"/>
	<node kind="Label" name="Logo" x="224" y="126" font="fonts/ember.fnt" fontSize="80" text="Playfield"/>
	<node kind="Label" name="Heading" x="224" y="204" font="fonts/lantern.ttf" fontSize="40" color="#aab4e6" text="@title.gallery"/>
	<node kind="Panel" name="Menu" x="-32" y="72" width="808" anchor="Top_Right" bare="true" layout="Column" align="Stretch" spacing="12">
		<script name="TitleMenu"/>
		<node kind="ScrollBox" name="Cards" height="440" bare="true" padding="10" spacing="12" layout="Grid" columns="5"/>
		<node kind="Panel" name="Footer" bare="true" padding="10" spacing="12" layout="Row" align="Center">
			<node kind="RichText" name="About" expand="true"/>
			<node kind="Button" name="Options" width="148" height="52" text="@menu.options" action="push:Options"/>
			<node kind="Button" name="Quit" width="148" height="52" text="@menu.quit" action="quit"/>
		</node>
	</node>
	<node kind="RichText" name="Hint" x="32" y="-32" anchor="Bottom_Left" width="340" textSize="18" text="@title.hint"/>
</scene>
