<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="ScreenEffects" screenLayers="8">
	<node kind="Sprite" name="City" x="640" y="360" scaleX="4" scaleY="4" texture="art/night_city.png"/>
	<node kind="Sprite" name="Train" x="700" y="552" scaleX="4" scaleY="4" texture="art/night_train.png">
		<script name="NightTrain"/>
	</node>
	<node name="Effects">
		<script name="EffectShow"/>
		<node kind="ScreenEffect" name="Bloom" shader="builtin:bloom" effectScreenLayers="false">
			<shaderParam name="threshold" value="0.6"/>
			<shaderParam name="intensity" value="0.8"/>
			<shaderParam name="radius" value="15"/>
		</node>
		<node kind="ScreenEffect" name="Grade" shader="builtin:color_grade" effectScreenLayers="false">
			<shaderParam name="saturation" value="0.25"/>
			<shaderParam name="contrast" value="1.1"/>
			<shaderParam name="brightness" value="0.1"/>
			<shaderParam name="tint" value="#ffd9a8"/>
			<shaderParam name="vignette" value="0.6"/>
		</node>
		<node kind="ScreenEffect" name="Crt" shader="builtin:crt" effectScreenLayers="false">
			<shaderParam name="warp" value="0.16"/>
			<shaderParam name="scanlines" value="0.8"/>
			<shaderParam name="grille" value="1"/>
			<shaderParam name="brightness" value="1.4"/>
		</node>
	</node>
	<node kind="Label" name="Look" layer="7" x="1150" y="48" fontSize="24" color="#f4f1ff"/>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Screen effects"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Left and right change the effects. Hold Space to see the picture without them."/>
</scene>
