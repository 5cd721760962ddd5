<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Duck">
	<node>
		<script name="MereDuck"/>
		<node kind="ParticleEmitter" name="Wake" y="16">
			<particles amount="24" lifetime="0.9" spread="14,6" shape="Rectangle" size="8,4" scaleEnd="2.5,1" velocity="0" gravityVelocity="0" colorRamp="0:#7fa8d890 1:#7fa8d800"/>
		</node>
		<node kind="AnimatedSprite" name="Ripple" y="16" scaleX="4" scaleY="4" texture="art/mere_ripple.png" columns="7" fps="12" loop="false"/>
		<node kind="AnimatedSprite" name="Body" scaleX="4" scaleY="4" texture="art/mere_duck.png" columns="2" fps="3"/>
	</node>
</component>
