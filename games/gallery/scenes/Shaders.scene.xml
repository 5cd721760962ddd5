<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Shaders" screenLayers="8">
	<node kind="Sprite" name="Cellar" x="640" y="360" scaleX="4" scaleY="4" texture="art/cellar.png"/>
	<node name="Toadstools">
		<script name="ShaderShow"/>
		<node kind="Sprite" name="HitFlash" x="140" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="builtin:hit_flash"/>
		<node kind="Sprite" name="Outline" x="340" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="builtin:outline">
			<shaderParam name="outlineColor" value="#ffd27a"/>
		</node>
		<node kind="Sprite" name="Dissolve" x="540" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="builtin:dissolve">
			<shaderParam name="scale" value="9"/>
			<shaderParam name="edgeWidth" value="0.09"/>
		</node>
		<node kind="Sprite" name="PaletteSwap" x="740" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="builtin:palette_swap">
			<shaderParam name="from1" value="#e8566b"/>
			<shaderParam name="from2" value="#a83a5c"/>
			<shaderParam name="from3" value="#ff9aa8"/>
			<shaderParam name="tolerance" value="0.02"/>
		</node>
		<node kind="Sprite" name="Jelly" x="940" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="shaders/jelly.frag"/>
		<node kind="Sprite" name="Hologram" x="1140" y="372" scaleX="4" scaleY="4" texture="art/toadstool.png" shader="shaders/hologram.wgsl"/>
	</node>
	<node name="Captions" y="572">
		<node kind="Label" x="140" fontSize="22" color="#f4f1ff" text="hit_flash"/>
		<node kind="Label" x="340" fontSize="22" color="#f4f1ff" text="outline"/>
		<node kind="Label" x="540" fontSize="22" color="#f4f1ff" text="dissolve"/>
		<node kind="Label" x="740" fontSize="22" color="#f4f1ff" text="palette_swap"/>
		<node kind="Label" x="940" fontSize="22" color="#f4f1ff" text="jelly.frag"/>
		<node kind="Label" x="1140" fontSize="22" color="#f4f1ff" text="hologram.wgsl"/>
		<node kind="Label" x="440" y="56" fontSize="18" color="#aab4e6" text="Built in, on both renderers"/>
		<node kind="Label" x="1040" y="56" fontSize="18" color="#aab4e6" text="This project's own, on the GPU renderer"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Shaders"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Point at a toadstool to startle it, or press Space to startle them all."/>
</scene>
