<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Lines" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/heath.png"/>
	<node name="Comet1" x="880" y="200">
		<script name="Wanderer">
			<prop name="followsMouse" value="false"/>
			<prop name="reach" value="190, 70"/>
			<prop name="speed" value="1.5"/>
		</script>
		<node kind="Trail2D" name="Tail" blendMode="Add" lifetime="1.3" lineWidth="14" lineColor="#6fe0c8" endColor="#5aa9f000" joint="Round" roundCaps="true"/>
		<node kind="Sprite" scaleX="3" scaleY="3" texture="art/crypt_spark.png"/>
	</node>
	<node name="Comet2" x="880" y="210">
		<script name="Wanderer">
			<prop name="followsMouse" value="false"/>
			<prop name="reach" value="-130, 90"/>
			<prop name="speed" value="1.9"/>
		</script>
		<node kind="Trail2D" name="Tail" blendMode="Add" lifetime="1.3" lineWidth="14" lineColor="#ff9aa8" endColor="#a060ff00" joint="Round" roundCaps="true"/>
		<node kind="Sprite" scaleX="3" scaleY="3" texture="art/crypt_spark.png"/>
	</node>
	<node kind="Line2D" name="Bunting" points="800,366 832,378 864,388 896,395 928,399 960,400 992,399 1024,395 1056,388 1088,378 1120,366" lineWidth="32" lineColor="#e8566b" endColor="#ffd27a" texture="art/heath_bunting.png" textureMode="Tile"/>
	<node kind="AnimatedSprite" name="Fox" x="170" y="480" zIndex="1" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="idle"/>
	<node name="Kite" x="460" y="220">
		<script name="Wanderer">
			<prop name="reach" value="150, 60"/>
			<prop name="speed" value="1.1"/>
			<prop name="eagerness" value="3"/>
		</script>
		<node kind="Trail2D" name="Ribbon" lifetime="1.6" lineWidth="10" endWidth="2" lineColor="#e8566b" endColor="#ffd27a00" joint="Round"/>
		<node kind="Sprite" name="Sail" y="12" zIndex="1" scaleX="4" scaleY="4" texture="art/heath_kite.png"/>
	</node>
	<node kind="Line2D" name="String" lineWidth="2" lineColor="#7681c0" endColor="#f4f1ff">
		<script name="KiteString"/>
	</node>
	<node name="Samples" y="590">
		<node kind="Line2D" name="Sharp" x="150" points="-70,30 -35,-30 0,30 35,-30 70,30" lineWidth="16" lineColor="#5aa9f0" endColor="#5aa9f0"/>
		<node kind="Line2D" name="Round" x="395" points="-70,30 -35,-30 0,30 35,-30 70,30" lineWidth="16" lineColor="#6fe0c8" endColor="#6fe0c8" joint="Round" roundCaps="true"/>
		<node kind="Line2D" name="Gradient" x="640" points="-70,30 -35,-30 0,30 35,-30 70,30" lineWidth="16" lineColor="#ffd27a" endColor="#e8566b30" joint="Round" roundCaps="true">
			<node kind="Animator" name="Wave" autoplay="flip">
				<clip name="flip" length="3" loop="true">
					<track property="points">
						<key time="0" value="-70,30 -35,-30 0,30 35,-30 70,30" ease="InOutSine"/>
						<key time="1.5" value="-70,-30 -35,30 0,-30 35,30 70,-30" ease="InOutSine"/>
						<key time="3" value="-70,30 -35,-30 0,30 35,-30 70,30"/>
					</track>
				</clip>
			</node>
		</node>
		<node kind="Line2D" name="Rope" x="885" points="-84,0 -74,10 -63,18 -52,24 -42,26 -32,24 -21,18 -10,10 0,0 10,-10 21,-18 32,-24 42,-26 52,-24 63,-18 74,-10 84,0" lineWidth="18" texture="art/heath_rope.png" textureMode="Tile"/>
		<node kind="Line2D" name="Star" x="1130" y="2" points="0,-46 13,-18 44,-14 21,7 27,37 0,22 -27,37 -21,7 -44,-14 -13,-18" lineWidth="6" lineColor="#ffd27a" endColor="#ffd27a" closed="true"/>
	</node>
	<node name="Captions" y="676">
		<node kind="Label" x="150" fontSize="20" color="#f4f1ff" text="Sharp joints"/>
		<node kind="Label" x="395" fontSize="20" color="#f4f1ff" text="Round joints and caps"/>
		<node kind="Label" x="640" fontSize="20" color="#f4f1ff" text="A gradient"/>
		<node kind="Label" x="885" fontSize="20" color="#f4f1ff" text="A tiled texture"/>
		<node kind="Label" x="1130" fontSize="20" color="#f4f1ff" text="Closed"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Lines and trails"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="The mouse flies the kite. Its string is a Line2D, and its ribbon and the comets are Trail2Ds."/>
</scene>
