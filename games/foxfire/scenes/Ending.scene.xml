<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Ending" screenLayers="8" background="#ffd0a0" lighting="true" ambient="#8c9cdc">
	<node kind="Component" name="Vista" component="components/vista.component.xml">
		<script name="Ending"/>
		<override node="Night" visible="true"/>
		<override node="Sky" y="-58"/>
		<node kind="Light2D" name="Sun" x="160" y="120" lightColor="#ffffff" lightRadius="2000" energy="0"/>
		<override node="Land/Mountain/Sprite" autoplay="lit"/>
		<override node="Land/Mountain">
			<node kind="Light2D" name="Blaze" y="-8" lightRadius="150"/>
			<node kind="ParticleEmitter" name="Sparks" y="-8" blendMode="Add">
				<particles amount="24" lifetime="2.5" shape="Rectangle" size="1,1" angle="270" angleSpread="70" angleVariance="1" velocity="14" gravityVelocity="4" colorRamp="0:#fff0d0 0.4:#a8f5e4 1:#3cb8c400"/>
			</node>
		</override>
		<override node="Land/Cliff">
			<node kind="Light2D" name="Glow" x="-20" y="-32" lightRadius="80" energy="0.6"/>
			<node kind="AnimatedSprite" name="Owl" x="6" y="-20" scaleX="-1" animations="art/owl.aseprite" pivotSlice="pivot"/>
		</override>
	</node>
	<node kind="Music" name="Music" baseKind="Node2D"><prop name="piece" value="ending"/></node>
	<node kind="Component" name="Talk" x="48" y="520" layer="7" component="components/talk.component.xml"/>
	<node kind="Panel" name="Results" layer="7" anchor="Top" x="160" y="20" width="640" padding="28" spacing="4" layout="Column" align="Stretch" visible="false">
		<node kind="RichText" name="Heading" text="@ending.heading" textAlign="Center" tint="#ffd24f"/>
		<node kind="Component" name="Wisps" component="components/tally.component.xml">
			<override node="Label" text="@ending.wisps"/>
		</node>
		<node kind="Component" name="Falls" component="components/tally.component.xml">
			<override node="Label" text="@ending.falls"/>
		</node>
		<node kind="Component" name="Time" component="components/tally.component.xml">
			<override node="Label" text="@ending.time"/>
		</node>
		<node kind="RichText" name="Verdict" textAlign="Center" tint="#a8f5e4"/>
	</node>
	<node kind="Panel" name="Farewell" layer="7" anchor="Bottom" x="-40" y="-32" layout="Column" align="Center" bare="true" visible="false">
		<node kind="RichText" text="@ending.thanks"/>
		<node kind="Button" name="Leave" width="368" text="@menu.title" action="scene:Title" autofocus="true"/>
	</node>
</scene>
