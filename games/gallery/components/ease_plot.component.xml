<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="EasePlot">
	<node>
		<node kind="Line2D" name="Axes" points="0,-64 0,0 120,0" lineWidth="2" lineColor="#343c6b" endColor="#343c6b"/>
		<node kind="Line2D" name="Curve" lineWidth="3" lineColor="#5aa9f0" endColor="#6fe0c8" joint="Round" roundCaps="true"/>
		<node kind="Sprite" name="Coin" scaleX="2" scaleY="2" texture="art/ferry_coin.png"/>
		<node kind="Label" name="Caption" x="60" y="22" fontSize="18" color="#aab4e6"/>
		<script name="EasePlot"/>
	</node>
</component>
