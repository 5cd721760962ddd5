<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Navigation" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/garden.png"/>
	<node kind="NavRegion" name="Lawn" x="40" y="136" width="1200" height="544" cellSize="8" agentRadius="14">
		<script name="GizmoSwitch">
			<prop name="key" value="G"/>
		</script>
	</node>
	<node kind="StaticBody" name="Hedges">
		<node kind="CollisionShape" x="640" y="124" width="1248" height="24"/>
		<node kind="CollisionShape" x="640" y="692" width="1248" height="24"/>
		<node kind="CollisionShape" x="28" y="408" width="24" height="592"/>
		<node kind="CollisionShape" x="1252" y="408" width="24" height="592"/>
		<node kind="CollisionShape" x="256" y="280" width="32" height="336"/>
		<node kind="CollisionShape" x="280" y="544" width="304" height="32"/>
		<node kind="CollisionShape" x="416" y="400" width="32" height="320"/>
		<node kind="CollisionShape" x="640" y="160" width="32" height="96"/>
		<node kind="CollisionShape" x="640" y="408" width="32" height="208"/>
		<node kind="CollisionShape" x="640" y="656" width="32" height="96"/>
		<node kind="CollisionShape" x="464" y="384" width="128" height="32"/>
		<node kind="CollisionShape" x="896" y="240" width="224" height="32"/>
		<node kind="CollisionShape" x="992" y="336" width="32" height="224"/>
		<node kind="CollisionShape" x="1056" y="432" width="160" height="32"/>
		<node kind="CollisionShape" x="992" y="624" width="32" height="160"/>
	</node>
	<node kind="StaticBody" name="Pond" x="816" y="464">
		<node kind="CollisionShape" shape="Circle" radius="68"/>
	</node>
	<node name="Routes"/>
	<node kind="StaticBody" name="Gate" x="640" y="256">
		<node kind="CollisionShape" width="32" height="96"/>
		<node kind="Sprite" scaleX="4" scaleY="4" texture="art/garden_gate.png"/>
	</node>
	<node kind="Sprite" name="Cheese" x="1130" y="260" scaleX="4" scaleY="4" zIndex="1" texture="art/garden_cheese.png">
		<script name="GardenCheese"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Navigation"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Click to move the cheese. Space slides the gate, and the mice find another way. G shows the grid."/>
</scene>
