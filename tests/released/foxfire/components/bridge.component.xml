<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Bridge">
	<!-- Planks hinged to one another and to both banks. They start in the curve that they hang in. -->
	<node kind="Node2D" name="Bridge">
		<node kind="Component" name="Plank1" x="8" y="5" rotation="13.7" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank2" x="24" y="8.4" rotation="10.3" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank3" x="40" y="10.6" rotation="5.7" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank4" x="56" y="11.7" rotation="2.1" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank5" x="72" y="11.7" rotation="-2.1" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank6" x="88" y="10.6" rotation="-5.7" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank7" x="104" y="8.4" rotation="-10.3" component="components/plank.component.xml"/>
		<node kind="Component" name="Plank8" x="120" y="5" rotation="-13.7" component="components/plank.component.xml"/>
		<node kind="Joint" name="Hinge0" x="0" y="3" joint="Revolute" bodyB="Plank1"/>
		<node kind="Joint" name="Hinge1" x="16" y="6.9" joint="Revolute" bodyA="Plank1" bodyB="Plank2"/>
		<node kind="Joint" name="Hinge2" x="32" y="9.8" joint="Revolute" bodyA="Plank2" bodyB="Plank3"/>
		<node kind="Joint" name="Hinge3" x="48" y="11.4" joint="Revolute" bodyA="Plank3" bodyB="Plank4"/>
		<node kind="Joint" name="Hinge4" x="64" y="12" joint="Revolute" bodyA="Plank4" bodyB="Plank5"/>
		<node kind="Joint" name="Hinge5" x="80" y="11.4" joint="Revolute" bodyA="Plank5" bodyB="Plank6"/>
		<node kind="Joint" name="Hinge6" x="96" y="9.8" joint="Revolute" bodyA="Plank6" bodyB="Plank7"/>
		<node kind="Joint" name="Hinge7" x="112" y="6.9" joint="Revolute" bodyA="Plank7" bodyB="Plank8"/>
		<node kind="Joint" name="Hinge8" x="128" y="3" joint="Revolute" bodyB="Plank8"/>
	</node>
</component>
