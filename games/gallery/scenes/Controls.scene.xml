<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Controls">
	<node kind="Component" name="Hill" component="components/night_hill.component.xml"/>
	<node kind="Label" name="Title" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="@title.Controls"/>
	<node kind="Label" name="Hint" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="@controls.hint"/>
	<node kind="Panel" name="Desk" x="32" y="116" width="1216" height="500" bare="true" layout="Row" align="Stretch" spacing="20" theme="themes/plain.theme.xml">
		<script name="ControlsDesk"/>
		<node kind="Panel" name="Traveller" expand="true" padding="24" spacing="18" layout="Column" align="Stretch" patchMargins="12 12 12 12">
			<node kind="RichText" textSize="30" text="@controls.traveller"/>
			<node kind="TextField" name="Name" maxLength="40" placeholder="@controls.name">
				<listener event="onSubmitted" target="/Desk" handler="setOff"/>
			</node>
			<node kind="RichText" text="@controls.pace"/>
			<node kind="Slider" name="Pace" height="24" min="1" max="10" step="1" value="4" showValue="true"/>
			<node kind="CheckBox" name="Rest" text="@controls.rest"/>
			<node kind="CheckBox" text="@controls.fly" disabled="true"/>
			<node kind="RichText" expand="true"/>
			<node kind="ProgressBar" name="Journey" height="28" value="0.35" showValue="true"/>
			<node kind="Panel" name="Buttons" bare="true" layout="Row">
				<node kind="Button" name="Go" expand="true" text="@controls.go">
					<listener event="onPressed" target="/Desk" handler="setOff"/>
				</node>
				<node kind="Button" name="Stop" expand="true" text="@controls.stop" disabled="true">
					<listener event="onPressed" target="/Desk" handler="stop"/>
				</node>
			</node>
		</node>
		<node kind="Panel" name="Pack" width="340" padding="24" spacing="18" layout="Column" align="Stretch" patchMargins="12 12 12 12">
			<node kind="RichText" textSize="30" text="@controls.pack"/>
			<node kind="ScrollBox" name="Things" expand="true" padding="16" spacing="16" align="Stretch">
				<node kind="CheckBox" text="@pack.lantern" checked="true"/>
				<node kind="CheckBox" text="@pack.map" checked="true"/>
				<node kind="CheckBox" text="@pack.scarf"/>
				<node kind="CheckBox" text="@pack.berries" checked="true"/>
				<node kind="CheckBox" text="@pack.rope"/>
				<node kind="CheckBox" text="@pack.kettle"/>
				<node kind="CheckBox" text="@pack.flute"/>
				<node kind="CheckBox" text="@pack.coins" checked="true"/>
				<node kind="CheckBox" text="@pack.blanket"/>
				<node kind="CheckBox" text="@pack.matches"/>
				<node kind="CheckBox" text="@pack.compass"/>
				<node kind="CheckBox" text="@pack.letter"/>
			</node>
		</node>
		<node kind="Panel" name="Diary" expand="true" padding="24" spacing="18" layout="Column" align="Stretch" patchMargins="12 12 12 12">
			<node kind="RichText" textSize="30" text="@controls.diary"/>
			<node kind="RichText" text="@controls.story"/>
			<node kind="RichText" name="Entry" expand="true" tint="#6fe0c8"/>
			<node kind="RichText" text="@controls.theme"/>
			<node kind="Panel" name="Themes" bare="true" layout="Grid" columns="3" align="Stretch">
				<node kind="Button" name="plain" text="@controls.plain">
					<listener event="onPressed" target="/Desk" handler="setTheme"/>
				</node>
				<node kind="Button" name="night" text="@controls.night">
					<listener event="onPressed" target="/Desk" handler="setTheme"/>
				</node>
				<node kind="Button" name="timber" text="@controls.timber">
					<listener event="onPressed" target="/Desk" handler="setTheme"/>
				</node>
			</node>
		</node>
	</node>
</scene>
