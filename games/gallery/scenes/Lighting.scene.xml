<?xml version="1.0" encoding="UTF-8"?>
<scene formatVersion="14" name="Lighting" screenLayers="8" lighting="true" ambient="#1e2244" bodyShadows="true">
	<node kind="Sprite" name="Crypt" x="640" y="360" scaleX="4" scaleY="4" texture="art/crypt.png"/>
	<node kind="StaticBody" name="Walls">
		<node kind="CollisionShape" x="640" y="48" width="1280" height="96"/>
		<node kind="CollisionShape" x="240" y="164" width="32" height="136"/>
		<node kind="CollisionShape" x="1040" y="164" width="32" height="136"/>
		<node kind="CollisionShape" x="208" y="480" width="224" height="32"/>
		<node kind="CollisionShape" x="1072" y="480" width="224" height="32"/>
		<node kind="CollisionShape" x="304" y="544" width="32" height="96"/>
		<node kind="CollisionShape" x="976" y="544" width="32" height="96"/>
	</node>
	<node name="Pillars" x="640" y="400">
		<node kind="Component" name="Pillar1" component="components/crypt_pillar.component.xml" x="184" y="68"/>
		<node kind="Component" name="Pillar2" component="components/crypt_pillar.component.xml" x="76" y="168"/>
		<node kind="Component" name="Pillar3" component="components/crypt_pillar.component.xml" x="-76" y="168"/>
		<node kind="Component" name="Pillar4" component="components/crypt_pillar.component.xml" x="-184" y="68"/>
		<node kind="Component" name="Pillar5" component="components/crypt_pillar.component.xml" x="-184" y="-68"/>
		<node kind="Component" name="Pillar6" component="components/crypt_pillar.component.xml" x="-76" y="-168"/>
		<node kind="Component" name="Pillar7" component="components/crypt_pillar.component.xml" x="76" y="-168"/>
		<node kind="Component" name="Pillar8" component="components/crypt_pillar.component.xml" x="184" y="-68"/>
	</node>
	<node kind="Component" name="Brazier1" component="components/crypt_brazier.component.xml" x="132" y="184"/>
	<node kind="Component" name="Brazier2" component="components/crypt_brazier.component.xml" x="1148" y="184"/>
	<node kind="Component" name="Brazier3" component="components/crypt_brazier.component.xml" x="208" y="572"/>
	<node kind="Component" name="Brazier4" component="components/crypt_brazier.component.xml" x="1072" y="572"/>

	<node kind="Light2D" name="Beacon" x="640" y="400" rotation="20" lightKind="Spot" spotAngle="64" lightColor="#9fd0ff" lightRadius="760">
		<script name="TurningLamp"/>
		<node kind="Sprite" texture="art/crypt_lamp.png" scaleX="4" scaleY="4"/>
		<node kind="Light2D" name="Halo" lightColor="#5aa9f0" energy="0.7" lightRadius="130" shadows="false"/>
	</node>
	<node kind="Light2D" name="MintWisp" lightColor="#6fe0c8" energy="0.9" lightRadius="230">
		<script name="OrbitingWisp">
			<prop name="reach" value="290, 250"/>
			<prop name="speed" value="0.45"/>
			<prop name="angle" value="2.2"/>
		</script>
		<node kind="Sprite" texture="art/crypt_spark.png" scaleX="2" scaleY="2"/>
	</node>
	<node kind="Light2D" name="RoseWisp" lightColor="#e8566b" energy="0.9" lightRadius="230">
		<script name="OrbitingWisp">
			<prop name="reach" value="120, 110"/>
			<prop name="speed" value="-0.8"/>
			<prop name="angle" value="4.4"/>
		</script>
		<node kind="Sprite" texture="art/crypt_spark.png" scaleX="2" scaleY="2"/>
	</node>
	<node kind="Light2D" name="Lantern" x="780" y="150" lightColor="#ffd890" lightRadius="380">
		<script name="MouseLantern"/>
		<node kind="Sprite" texture="art/crypt_spark.png" scaleX="4" scaleY="4"/>
	</node>

	<node kind="Label" name="Title" layer="7" x="32" y="20" fontSize="32" color="#f4f1ff" centered="false" text="Lighting"/>
	<node kind="Label" name="Hint" layer="7" x="32" y="62" fontSize="18" color="#aab4e6" centered="false" text="The mouse or the arrows move the lantern. Space turns the lighting off and on."/>
</scene>
