<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Touch">
	<!-- The buttons press actions, so no script knows of them. Their zones are larger than their pictures, since thumbs stray. -->
	<node kind="Node2D" name="Touch">
		<node kind="TouchButton" name="Left" x="88" y="648" touchActions="left" texture="art/touch.aseprite" tag="left" touchRadius="48" touchOpacity="0.7" touchMouse="false" zoneWidth="160" zoneHeight="260" slide="true"/>
		<node kind="TouchButton" name="Right" x="248" y="648" touchActions="right" texture="art/touch.aseprite" tag="right" touchRadius="48" touchOpacity="0.7" touchMouse="false" zoneWidth="160" zoneHeight="260" slide="true"/>
		<node kind="TouchButton" name="Down" x="408" y="648" touchActions="down" texture="art/touch.aseprite" tag="down" touchRadius="48" touchOpacity="0.7" touchMouse="false"/>
		<node kind="TouchButton" name="Strike" x="1032" y="648" touchActions="attack" texture="art/touch.aseprite" tag="strike" touchRadius="48" touchOpacity="0.7" touchMouse="false" zoneWidth="160" zoneHeight="220" slide="true"/>
		<node kind="TouchButton" name="Jump" x="1192" y="600" touchActions="jump" texture="art/touch.aseprite" tag="jump" touchRadius="48" touchOpacity="0.7" touchMouse="false" zoneWidth="160" zoneHeight="260" slide="true"/>
		<node kind="TouchButton" name="Pause" x="1000" y="56" touchActions="pause" texture="art/touch.aseprite" tag="pause" touchRadius="48" touchOpacity="0.7" touchMouse="false"/>
	</node>
</component>
