<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Skeleton" screenLayers="8">
	<node kind="Sprite" name="Backdrop" x="640" y="360" scaleX="4" scaleY="4" texture="art/reef.png"/>
	<node name="Reef" scaleX="4" scaleY="4">
		<script name="GizmoSwitch"/>
		<node kind="Component" name="Kelp1" component="components/reef_limb.component.xml" x="14" y="164" rotation="-90" scaleX="1.4">
			<override node="Skin" texture="art/reef_kelp.png"/>
		</node>
		<node kind="Component" name="Kelp2" component="components/reef_limb.component.xml" x="28" y="168" rotation="-90">
			<override node="Skin" texture="art/reef_kelp.png"/>
		</node>
		<node kind="Component" name="Kelp3" component="components/reef_limb.component.xml" x="74" y="162" rotation="-90" scaleX="0.8">
			<override node="Skin" texture="art/reef_kelp.png"/>
		</node>
		<node kind="Component" name="Kelp4" component="components/reef_limb.component.xml" x="290" y="163" rotation="-90">
			<override node="Skin" texture="art/reef_kelp.png"/>
		</node>
		<node kind="Component" name="Kelp5" component="components/reef_limb.component.xml" x="306" y="166" rotation="-90" scaleX="1.5">
			<override node="Skin" texture="art/reef_kelp.png"/>
		</node>
		<node name="Octopus" x="136" y="70">
			<node kind="Animator" name="Drift" autoplay="bob">
				<clip name="bob" length="4" loop="true">
					<track property="position.y">
						<key time="0" value="70" ease="InOutSine"/>
						<key time="2" value="76" ease="InOutSine"/>
						<key time="4" value="70"/>
					</track>
				</clip>
			</node>
			<node kind="Component" name="Tentacle1" component="components/reef_limb.component.xml" x="-11" y="14" rotation="168" scaleY="-1"/>
			<node kind="Component" name="Tentacle2" component="components/reef_limb.component.xml" x="-9" y="17" rotation="138" scaleY="-1"/>
			<node kind="Component" name="Tentacle3" component="components/reef_limb.component.xml" x="-4" y="18" rotation="110" scaleY="-1"/>
			<node kind="Component" name="Tentacle4" component="components/reef_limb.component.xml" x="3" y="18" rotation="84"/>
			<node kind="Component" name="Tentacle5" component="components/reef_limb.component.xml" x="8" y="17" rotation="56"/>
			<node kind="Component" name="Tentacle6" component="components/reef_limb.component.xml" x="12" y="14" rotation="10"/>
			<node kind="IKChain" name="TentacleReach" ikTip="../Tentacle6/Bone1/Bone2/Bone3/Bone4/Bone5/Bone6" ikTarget="/Fish" ikLength="6"/>
			<node kind="Sprite" name="Head" texture="art/reef_octopus.png"/>
		</node>
		<node kind="Skeleton2D" name="Crab" x="235" y="131">
			<node kind="Bone2D" name="Left" x="-9" y="2" rotation="-150" boneLength="20">
				<node kind="Sprite" x="10" texture="art/reef_crab_arm.png"/>
				<node kind="Bone2D" name="Claw" x="20" boneLength="30">
					<node kind="Sprite" x="13" texture="art/reef_crab_claw.png"/>
				</node>
			</node>
			<node kind="IKChain" name="LeftReach" ikTip="../Left/Claw" ikTarget="/Fish" ikBend="negative"/>
			<node kind="Bone2D" name="Right" x="9" y="2" rotation="-30" boneLength="20">
				<node kind="Sprite" x="10" texture="art/reef_crab_arm.png"/>
				<node kind="Bone2D" name="Claw" x="20" boneLength="30">
					<node kind="Sprite" x="13" texture="art/reef_crab_claw.png"/>
				</node>
			</node>
			<node kind="IKChain" name="RightReach" ikTip="../Right/Claw" ikTarget="/Fish" ikBend="positive"/>
			<node kind="Sprite" name="Shell" texture="art/reef_crab.png"/>
		</node>
	</node>
	<node kind="Sprite" name="Fish" x="820" y="385" scaleX="4" scaleY="4" texture="art/reef_fish.png">
		<script name="Wanderer">
			<prop name="reach" value="100, 50"/>
			<prop name="turns" value="true"/>
		</script>
		<node kind="ParticleEmitter" name="Breath" x="6" texture="art/camp_bubble.png">
			<particles amount="4" lifetime="2.5" shape="Texture" size="14,14" scaleStart="0.5,0.5" colorRamp="0:#9fd0ffc0 1:#9fd0ff00" angle="270" angleVariance="1" angleSpread="30" velocity="30" gravityVelocity="-40"/>
		</node>
	</node>
	<node name="Captions" y="694">
		<node kind="Label" x="130" fontSize="20" color="#f4f1ff" text="Keyframed bones"/>
		<node kind="Label" x="540" fontSize="20" color="#f4f1ff" text="Skinned meshes, one with IK over six bones"/>
		<node kind="Label" x="1000" fontSize="20" color="#f4f1ff" text="IK over two bones"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Skeletons"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="The mouse leads the fish, and a tentacle and two claws reach for it. Space shows the bones."/>
</scene>
