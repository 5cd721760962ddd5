<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Hud">
	<!-- It is on layer 7, which the scene's screenLayers keeps still. -->
	<node kind="Panel" name="Hud" anchor="Full" bare="true">
		<script name="Hud"/>
		<node kind="Panel" name="Purse" x="24" y="24" layer="7" padding="10" layout="Row" align="Center">
			<node kind="Panel" name="Icon" bare="true" width="40" height="40">
				<node kind="Sprite" x="20" y="20" scaleX="3" scaleY="3" texture="art/coin.aseprite"/>
			</node>
			<node kind="RichText" name="Count" textSize="28" text="0 / 0"/>
		</node>
		<node kind="Panel" name="Sign" y="-24" layer="7" anchor="Bottom" padding="14">
			<node kind="RichText" name="Message" textSize="24"/>
		</node>
	</node>
</component>
