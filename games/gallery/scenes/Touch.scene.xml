<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Touch" screenLayers="8">
	<node kind="Sprite" name="Mere" x="640" y="360" scaleX="4" scaleY="4" texture="art/mere.png"/>
	<node kind="ParticleEmitter" name="Fireflies" x="640" y="400" zIndex="1" blendMode="Add">
		<particles amount="24" lifetime="4" spread="620,260" shape="Rectangle" size="4,4" angleSpread="180" angleVariance="1" velocity="14" gravityVelocity="0" colorRamp="0:#ffd27a00 0.5:#ffd27a 1:#ffd27a00"/>
	</node>
	<node name="Ducks" x="640" y="424" ySort="true">
		<script name="MereLobby"/>
	</node>
	<node kind="Label" name="Invitation" x="640" y="424" fontSize="26" color="#f4f1ff" text="Tap Splash, or press Space or a gamepad's South button, to join"/>
	<node name="Seats" x="320" y="112">
		<node name="Seat1" x="0">
			<node kind="AnimatedSprite" name="Badge" scaleX="2" scaleY="2" texture="art/mere_duck.png" columns="2" fps="0" tint="#ffd27a"/>
			<node kind="Label" name="Device" x="26" y="-12" fontSize="18" color="#f4f1ff" centered="false"/>
		</node>
		<node name="Seat2" x="190">
			<node kind="AnimatedSprite" name="Badge" scaleX="2" scaleY="2" texture="art/mere_duck.png" columns="2" fps="0" tint="#ff9aa8"/>
			<node kind="Label" name="Device" x="26" y="-12" fontSize="18" color="#f4f1ff" centered="false"/>
		</node>
		<node name="Seat3" x="380">
			<node kind="AnimatedSprite" name="Badge" scaleX="2" scaleY="2" texture="art/mere_duck.png" columns="2" fps="0" tint="#6fe0c8"/>
			<node kind="Label" name="Device" x="26" y="-12" fontSize="18" color="#f4f1ff" centered="false"/>
		</node>
		<node name="Seat4" x="570">
			<node kind="AnimatedSprite" name="Badge" scaleX="2" scaleY="2" texture="art/mere_duck.png" columns="2" fps="0" tint="#b9a4ff"/>
			<node kind="Label" name="Device" x="26" y="-12" fontSize="18" color="#f4f1ff" centered="false"/>
		</node>
	</node>

	<node kind="VirtualJoystick" name="Stick" layer="7" x="150" y="580" touchActions="left,right,up,down" touchRadius="84" floating="true" zoneWidth="800" zoneHeight="700" touchVisibility="Always" touchColor="#aab4e6"/>
	<node kind="TouchButton" name="Splash" layer="7" x="1150" y="590" touchActions="use" touchRadius="68" text="Splash" touchVisibility="Always" touchColor="#6fe0c8" touchOpacity="0.7"/>
	<node kind="TouchButton" name="Leave" layer="7" x="1010" y="640" touchActions="leave" touchRadius="44" text="Leave" touchVisibility="Always" touchColor="#ff9aa8" touchOpacity="0.7"/>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Touch and players"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Each device steers a duck of its own. Drag anywhere on the left for the stick. Backspace or West leaves."/>
</scene>
