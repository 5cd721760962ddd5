<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Fonts">
	<node kind="Component" name="Hill" component="components/night_hill.component.xml"/>
	<node kind="Label" name="Title" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="@title.Fonts"/>
	<node kind="Label" name="Hint" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="@fonts.hint"/>
	<node kind="Panel" name="Samples" x="32" y="116" bare="true" layout="Grid" spacing="20">
		<node kind="Panel" name="BuiltIn" width="598" height="260" padding="24" spacing="12" layout="Column" align="Stretch">
			<node kind="RichText" textSize="18" tint="#aab4e6" text="@fonts.builtIn"/>
			<node kind="RichText" textSize="28" text="@fonts.sample"/>
			<node kind="RichText" textSize="28" text="[color=#6fe0c8]Καληνύχτα[/color]   [color=#ffd27a]Добрий вечір[/color]   [color=#ff8f9f]Dobrou noc[/color]"/>
			<node kind="RichText" text="[size=10]Aa [/size][size=14]Aa [/size][size=18]Aa [/size][size=24]Aa [/size][size=32]Aa [/size][size=42]Aa [/size][size=54]Aa[/size]"/>
		</node>
		<node kind="Panel" name="TrueType" width="598" height="260" padding="24" spacing="12" layout="Column" align="Stretch">
			<node kind="RichText" textSize="18" tint="#aab4e6" text="@fonts.trueType"/>
			<node kind="RichText" expand="true" font="fonts/lantern.ttf" textSize="40" text="@fonts.sample"/>
			<node kind="TextField" name="Words" font="fonts/lantern.ttf" textSize="30" maxLength="16" placeholder="@fonts.type">
				<listener event="onChanged" target="../../Bitmap/Sign" handler="write"/>
			</node>
		</node>
		<node kind="Panel" name="Fallback" width="598" height="260" padding="24" spacing="12" layout="Column" align="Stretch">
			<node kind="RichText" textSize="18" tint="#aab4e6" text="@fonts.fallback"/>
			<node kind="Panel" expand="true" bare="true" layout="Row" align="Center">
				<node kind="RichText" expand="true" textSize="36" textAlign="Center" text="[color=#ff8f9f]月夜の森[/color]"/>
				<node kind="RichText" expand="true" textSize="36" textAlign="Center" text="[color=#6fe0c8]ירח מלא[/color]"/>
				<node kind="RichText" expand="true" textSize="36" textAlign="Center" text="[color=#ffd27a]قمر[/color]"/>
			</node>
			<node kind="Panel" height="64" bare="true" layout="Row" tint="#aab4e6">
				<node kind="RichText" expand="true" textSize="16" textAlign="Center" text="@fonts.japanese"/>
				<node kind="RichText" expand="true" textSize="16" textAlign="Center" text="@fonts.hebrew"/>
				<node kind="RichText" expand="true" textSize="16" textAlign="Center" text="@fonts.arabic"/>
			</node>
		</node>
		<node kind="Panel" name="Bitmap" width="598" height="260" padding="24" spacing="12" layout="Column" align="Stretch">
			<node kind="RichText" textSize="18" tint="#aab4e6" text="@fonts.bitmap"/>
			<node kind="Label" name="Sign" x="299" y="150" font="fonts/ember.fnt" fontSize="60" followTransform="true" text="@fonts.sign">
				<script name="SwingingSign"/>
			</node>
		</node>
	</node>
</scene>
