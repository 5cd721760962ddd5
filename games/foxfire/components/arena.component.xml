<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Arena">
	<!-- Its place is the middle of its floor. It is one view wide. -->
	<node kind="Area" name="Arena" collisionMask="2">
		<script name="Arena"/>
		<node kind="CollisionShape" y="-80" width="160" height="160"/>
		<node kind="Node2D" name="Middle" y="-40"/>
		<node kind="Component" name="WestGate" x="-152" component="components/gate.component.xml"/>
		<node kind="Component" name="EastGate" x="152" component="components/gate.component.xml"/>
		<node kind="ParticleEmitter" name="Mark">
			<particles emitting="false" amount="40" lifetime="0.4" shape="Rectangle" size="1,6" spread="16,0" angle="270" velocity="60" gravityVelocity="0" colorRamp="0:#fff0d0 0.4:#e8405c 1:#e8405c00"/>
		</node>
		<node kind="Component" name="Moth" x="48" y="-220" visible="false" component="components/moth.component.xml">
			<listener event="script.onHurt" target=".." handler="onMothHurt"/>
			<listener event="script.onEnraged" target=".." handler="onMothEnraged"/>
			<listener event="script.onBeaten" target=".." handler="onMothBeaten"/>
		</node>
	</node>
</component>
