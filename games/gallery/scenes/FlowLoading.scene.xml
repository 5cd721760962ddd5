<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="FlowLoading">
	<node kind="Sprite" name="Glow" x="640" y="310" scaleX="4" scaleY="4" blendMode="Add" texture="art/ferry_glow.png"/>
	<node kind="AnimatedSprite" name="Fox" x="640" y="364" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot" autoplay="run"/>
	<node kind="ProgressBar" name="Bar" x="440" y="368" width="400" height="20" showLoading="true"/>
	<node kind="Label" name="Caption" x="640" y="424" fontSize="22" color="#aab4e6" text="Loading the garden"/>
</scene>
