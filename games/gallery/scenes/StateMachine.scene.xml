<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="StateMachine" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/meadow.png"/>
	<node kind="Sprite" name="Thorns" x="1060" y="568" scaleX="4" scaleY="4" texture="art/meadow_thorns.png"/>
	<node kind="AnimatedSprite" name="Fox" x="300" y="592" scaleX="4" scaleY="4" animations="art/fox.aseprite" pivotSlice="pivot">
		<script name="MeadowFox"/>
		<node kind="StateMachine" name="Brain" start="idle">
			<param name="moving" type="Bool"/>
			<param name="rising" type="Bool"/>
			<param name="grounded" type="Bool" value="true"/>
			<param name="swing" type="Trigger"/>
			<param name="pricked" type="Trigger"/>
			<state name="idle" animation="idle" x="-38" y="-55"/>
			<state name="run" animation="run" x="-38" y="-33"/>
			<state name="jump" animation="jump" x="0" y="-33"/>
			<state name="fall" animation="fall" x="0" y="-55"/>
			<state name="attack" animation="attack" x="-70" y="-44"/>
			<state name="hurt" animation="hurt" x="35" y="-55"/>
			<transition from="*" to="hurt" when="pricked"/>
			<transition from="idle" to="attack" when="swing"/>
			<transition from="idle" to="jump" when="rising"/>
			<transition from="idle" to="run" when="moving"/>
			<transition from="run" to="attack" when="swing"/>
			<transition from="run" to="jump" when="rising"/>
			<transition from="run" to="idle" when="not moving"/>
			<transition from="jump" to="fall" when="not rising"/>
			<transition from="fall" to="idle" when="grounded"/>
			<transition from="attack" to="idle" onFinished="true"/>
			<transition from="hurt" to="fall" after="0.3"/>
			<listener event="onStateEntered" target="/Graph" handler="onEntered"/>
			<listener event="onStateExited" target="/Graph" handler="onExited"/>
			<listener event="onTransition" target="/Graph" handler="onTransition"/>
		</node>
	</node>
	<node name="Graph">
		<script name="StateGraph"/>
		<node kind="Line2D" name="idle-run" points="426,193 426,307" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="420,297 426,307 432,297" lineWidth="2"/>
			<node kind="Label" x="382" y="264" fontSize="16" text="moving"/>
		</node>
		<node kind="Line2D" name="run-idle" points="454,307 454,193" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="460,203 454,193 448,203" lineWidth="2"/>
			<node kind="Label" x="514" y="264" fontSize="16" text="not moving"/>
		</node>
		<node kind="Line2D" name="idle-jump" points="491,190 689,310" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="678,310 689,310 684,299" lineWidth="2"/>
			<node kind="Label" x="624" y="242" fontSize="16" text="rising"/>
		</node>
		<node kind="Line2D" name="run-jump" points="509,340 671,340" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="661,346 671,340 661,334" lineWidth="2"/>
			<node kind="Label" x="590" y="358" fontSize="16" text="rising"/>
		</node>
		<node kind="Line2D" name="jump-fall" points="740,307 740,193" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="746,203 740,193 734,203" lineWidth="2"/>
			<node kind="Label" x="788" y="250" fontSize="16" text="not rising"/>
		</node>
		<node kind="Line2D" name="fall-idle" points="671,160 509,160" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="519,154 509,160 519,166" lineWidth="2"/>
			<node kind="Label" x="590" y="142" fontSize="16" text="grounded"/>
		</node>
		<node kind="Line2D" name="idle-attack" points="386,188 246,237" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="254,228 246,237 258,239" lineWidth="2"/>
			<node kind="Label" x="336" y="230" fontSize="16" text="swing"/>
		</node>
		<node kind="Line2D" name="attack-idle" points="234,222 374,173" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="366,182 374,173 362,171" lineWidth="2"/>
			<node kind="Label" x="278" y="180" fontSize="16" text="finished"/>
		</node>
		<node kind="Line2D" name="run-attack" points="379,319 241,271" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="253,269 241,271 249,280" lineWidth="2"/>
			<node kind="Label" x="294" y="313" fontSize="16" text="swing"/>
		</node>
		<node kind="Line2D" name="any-hurt" points="1020,307 1020,193" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="1026,203 1020,193 1014,203" lineWidth="2"/>
			<node kind="Label" x="1060" y="250" fontSize="16" text="pricked"/>
		</node>
		<node kind="Line2D" name="hurt-fall" points="951,160 809,160" lineWidth="2" tint="#7681c0">
			<node kind="Line2D" points="819,154 809,160 819,166" lineWidth="2"/>
			<node kind="Label" x="880" y="142" fontSize="16" text="after 0.3 s"/>
		</node>
		<node kind="Line2D" name="attack" x="180" y="250" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="attack"/>
		</node>
		<node kind="Line2D" name="idle" x="440" y="160" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="idle"/>
		</node>
		<node kind="Line2D" name="run" x="440" y="340" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="run"/>
		</node>
		<node kind="Line2D" name="jump" x="740" y="340" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="jump"/>
		</node>
		<node kind="Line2D" name="fall" x="740" y="160" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="fall"/>
		</node>
		<node kind="Line2D" name="hurt" x="1020" y="160" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#343c6b" endColor="#343c6b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="hurt"/>
		</node>
		<node kind="Line2D" name="any" x="1020" y="340" points="-36,0 36,0" lineWidth="48" roundCaps="true" lineColor="#12162b" endColor="#12162b">
			<node kind="Label" name="Caption" fontSize="22" color="#f4f1ff" text="any state"/>
		</node>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="StateMachine"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="Left and Right run, Up jumps, and Space swings. Mind the thorns."/>
</scene>
