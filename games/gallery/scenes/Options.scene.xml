<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Options" background="#0b0d1cd8">
	<node kind="Panel" name="Menu" anchor="Center" width="1040" padding="32" spacing="20" layout="Column" align="Stretch">
		<script name="OptionsMenu"/>
		<node kind="RichText" name="Heading" font="fonts/ember.fnt" textSize="40" textAlign="Center" text="@menu.options"/>
		<node kind="Panel" name="Columns" bare="true" layout="Row" spacing="56">
			<node kind="Panel" name="General" width="420" bare="true" layout="Column" align="Stretch" spacing="4">
				<node kind="RichText" height="32" tint="#ffd27a" text="@options.sound"/>
				<node kind="Component" name="Master" component="components/volume_row.component.xml">
					<override node="Caption" text="@options.master"/>
				</node>
				<node kind="Component" name="Music" component="components/volume_row.component.xml">
					<override node="Caption" text="@options.music"/>
				</node>
				<node kind="Component" name="Effects" component="components/volume_row.component.xml">
					<override node="Caption" text="@options.effects"/>
				</node>
				<node kind="Panel" name="Languages" height="68" bare="true" layout="Row" align="Center">
					<node kind="RichText" expand="true" text="@options.language"/>
					<node kind="Button" name="Language" width="260" height="36" textSize="18" text="@options.languageName">
						<listener event="onPressed" target="/Menu" handler="nextLanguage"/>
					</node>
				</node>
				<node kind="CheckBox" name="Fullscreen" text="@options.fullscreen">
					<listener event="onToggled" target="/Menu" handler="setFullscreen"/>
				</node>
			</node>
			<node kind="Panel" name="Bindings" expand="true" bare="true" layout="Column" align="Stretch">
				<node kind="RichText" height="30" tint="#ffd27a" text="@options.controls"/>
				<node kind="Component" name="left" component="components/binding_row.component.xml">
					<override node="Caption" text="@options.left"/>
				</node>
				<node kind="Component" name="right" component="components/binding_row.component.xml">
					<override node="Caption" text="@options.right"/>
				</node>
				<node kind="Component" name="up" component="components/binding_row.component.xml">
					<override node="Caption" text="@options.up"/>
				</node>
				<node kind="Component" name="down" component="components/binding_row.component.xml">
					<override node="Caption" text="@options.down"/>
				</node>
				<node kind="Component" name="use" component="components/binding_row.component.xml">
					<override node="Caption" text="@options.use"/>
				</node>
			</node>
		</node>
		<node kind="Panel" name="Footer" height="64" bare="true" layout="Row" align="End">
			<node kind="RichText" name="Hint" expand="true" height="34" textSize="18" tint="#aab4e6"/>
			<node kind="Button" name="Reset" width="180" text="@options.reset">
				<listener event="onPressed" target="/Menu" handler="resetBindings"/>
			</node>
			<node kind="Button" name="Back" width="180" text="@menu.back" action="pop"/>
		</node>
	</node>
</scene>
