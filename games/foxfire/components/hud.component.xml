<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Hud">
	<node kind="Node2D" name="Hud">
		<script name="Hud"/>
		<script name="Hints"/>
		<script name="BossBar"/>
		<listener global="Progress" event="script.onWispGathered" handler="onWispGathered"/>
		<!-- All that is inside a control is drawn on its layer, which the areas keep still and unlit. -->
		<node kind="Panel" name="Screen" layer="7" width="1280" height="720" bare="true">
			<node kind="Panel" name="Status" anchor="Full" bare="true">
				<node kind="Node2D" name="Hearts" x="44" y="40">
					<node kind="AnimatedSprite" name="First" x="0" scaleX="4" scaleY="4" animations="art/heart.aseprite"/>
					<node kind="AnimatedSprite" name="Second" x="40" scaleX="4" scaleY="4" animations="art/heart.aseprite"/>
					<node kind="AnimatedSprite" name="Third" x="80" scaleX="4" scaleY="4" animations="art/heart.aseprite"/>
				</node>
				<node kind="Node2D" name="Flame" x="1232" y="36">
					<node kind="AnimatedSprite" name="Sprite" scaleX="4" scaleY="4" animations="art/wisp.aseprite"/>
				</node>
				<node kind="RichText" name="Wisps" anchor="Top_Right" x="-80" y="16"/>
				<node kind="Panel" name="Boss" anchor="Top" y="-120" width="512" height="56" bare="true">
					<node kind="ProgressBar" name="Trail" x="64" y="20" width="432" height="16" theme="themes/bar.theme.xml" tint="#fff0d0"/>
					<node kind="ProgressBar" name="Health" x="64" y="20" width="432" height="16" theme="themes/bar.theme.xml" tint="#d8405c"/>
					<node kind="Sprite" name="Frame" x="256" y="28" scaleX="4" scaleY="4" texture="art/boss_bar.aseprite"/>
					<node kind="RichText" name="Name" anchor="Top" x="24" y="44" text="@boss.name"/>
				</node>
				<node kind="Panel" name="Hint" anchor="Top" y="112" padding="20" layout="Row" opacity="0" visible="false">
					<node kind="RichText" name="Words"/>
				</node>
			</node>
			<node kind="Panel" name="Banner" anchor="Top" y="220" bare="true" opacity="0" layout="Column" align="Center">
				<node kind="RichText" name="Name" textSize="64"/>
				<node kind="Panel" name="Rule" width="384" height="28" texture="art/rule.aseprite"/>
				<node kind="Animator" autoplay="announce">
					<clip name="announce" length="3.6">
						<track property="opacity">
							<key time="0.5" value="0"/>
							<key time="1.1" value="1"/>
							<key time="2.8" value="1"/>
							<key time="3.6" value="0"/>
						</track>
					</clip>
				</node>
			</node>
			<node kind="Component" name="Touch" component="components/touch.component.xml"/>
			<node kind="Component" name="Talk" x="48" y="28" component="components/talk.component.xml"/>
		</node>
	</node>
</component>
