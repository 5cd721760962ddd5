<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Conversation" screenLayers="8">
	<node kind="Node2D" name="River" scaleX="4" scaleY="4">
		<node kind="Sprite" name="Backdrop" x="160" y="90" texture="art/ferry_river.png"/>
		<node kind="AnimatedSprite" name="Glints" x="160" y="134" texture="art/ferry_glints.png" rows="8" fps="5"/>
		<node kind="AnimatedSprite" name="Owl" x="75" y="60" texture="art/ferry_owl.png" columns="2">
			<animation name="watch" loop="true" durations="2600 160"/>
		</node>
		<node kind="AnimatedSprite" name="Lantern" x="87" y="78" texture="art/ferry_lantern.png" columns="3">
			<animation name="dark" start="0" end="0"/>
			<animation name="lit" start="1" end="2" fps="5" loop="true"/>
		</node>
		<node kind="AnimatedSprite" name="Fox" x="120" y="106" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="idle"/>
		<node kind="Node2D" name="Boat" x="174" y="112">
			<node kind="AnimatedSprite" name="Frog" x="14" y="-14" texture="art/ferry_frog.png" columns="2" fps="1.5"/>
			<node kind="Sprite" name="Hull" texture="art/ferry_boat.png"/>
		</node>
		<node kind="Sprite" name="Glow" x="87" y="79" visible="false" blendMode="Add" texture="art/ferry_glow.png"/>
	</node>
	<node kind="Label" name="Title" x="32" y="20" layer="7" fontSize="32" color="#f4f1ff" centered="false" text="@ferry.title"/>
	<node kind="Label" name="Hint" x="32" y="62" layer="7" fontSize="18" color="#aab4e6" centered="false" text="@ferry.hint"/>
	<node kind="Sprite" name="Coin" x="1116" y="44" scaleX="4" scaleY="4" layer="7" texture="art/ferry_coin.png"/>
	<node kind="Label" name="Purse" x="1146" y="27" layer="7" fontSize="24" color="#ffd27a" centered="false"/>
	<node kind="DialogueBox" name="Talk" x="308" y="528" layer="7" dialogue="text/ferry.yarn" theme="themes/night.theme.xml" boxWidth="848" boxHeight="168" textSize="22" boxPadding="18" boxColor="#0b0d1ce8" textColor="#f4f1ff" nameColor="#ffd27a" pickColor="#6fe0c8" typeSpeed="50">
		<script name="Ferry"/>
		<listener event="onCommand" handler="onCommand"/>
		<listener event="onFinished" handler="onFinished"/>
		<node kind="AnimatedSprite" name="Portrait" x="-100" y="84" scaleX="4" scaleY="4" layer="7" texture="art/ferry_portraits.png" columns="3" rows="3">
			<script name="Portrait"/>
			<animation name="fox.listen" start="0" end="1" loop="true" playMode="Reverse" durations="120 2400"/>
			<animation name="fox.talk" start="1" end="2" loop="true"/>
			<animation name="frog.listen" start="3" end="4" loop="true" playMode="Reverse" durations="120 2400"/>
			<animation name="frog.talk" start="4" end="5" loop="true"/>
			<animation name="owl.listen" start="6" end="7" loop="true" playMode="Reverse" durations="120 2400"/>
			<animation name="owl.talk" start="7" end="8" loop="true"/>
		</node>
	</node>
</scene>
