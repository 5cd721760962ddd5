<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Options" background="#1a1428b4">
	<node kind="Panel" name="Menu" anchor="Center" width="720" padding="36" spacing="16" layout="Column" align="Stretch">
		<script name="OptionsMenu"/>
		<listener event="onBackPressed" handler="close"/>
		<node kind="RichText" name="Heading" text="@menu.options" textAlign="Center" tint="#ffd24f"/>
		<node kind="Panel" name="MusicRow" layout="Row" align="Center" bare="true">
			<node kind="RichText" text="@options.music" expand="true"/>
			<node kind="Slider" name="Music" width="360" height="44" step="0.1" autofocus="true">
				<listener event="onValueChanged" target="../.." handler="change"/>
			</node>
		</node>
		<node kind="Panel" name="EffectsRow" layout="Row" align="Center" bare="true">
			<node kind="RichText" text="@options.effects" expand="true"/>
			<node kind="Slider" name="Effects" width="360" height="44" step="0.1">
				<listener event="onValueChanged" target="../.." handler="change"/>
			</node>
		</node>
		<node kind="Panel" name="LanguageRow" layout="Row" align="Center" bare="true">
			<node kind="RichText" text="@options.language" expand="true"/>
			<node kind="Button" name="Language" width="360" text="@options.spoken">
				<listener event="onPressed" target="../.." handler="nextLanguage"/>
			</node>
		</node>
		<node kind="CheckBox" name="Fullscreen" text="@options.fullscreen">
			<listener event="onToggled" target=".." handler="change"/>
		</node>
		<node kind="CheckBox" name="Shake" text="@options.shake">
			<listener event="onToggled" target=".." handler="change"/>
		</node>
		<node kind="Button" name="Back" text="@menu.back" action="pop"/>
	</node>
</scene>
