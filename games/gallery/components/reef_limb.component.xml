<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Limb">
	<node kind="Skeleton2D">
		<node kind="SkinnedMesh" name="Skin" texture="art/reef_tentacle.png">
			<mesh bones="../Bone1,../Bone1/Bone2,../Bone1/Bone2/Bone3,../Bone1/Bone2/Bone3/Bone4,../Bone1/Bone2/Bone3/Bone4/Bone5,../Bone1/Bone2/Bone3/Bone4/Bone5/Bone6"
				vertices="0,-6 0,6 5,-6 5,6 10,-6 10,6 15,-6 15,6 20,-6 20,6 25,-6 25,6 30,-6 30,6 35,-6 35,6 40,-6 40,6 45,-6 45,6 50,-6 50,6 55,-6 55,6 64,-6 64,6"
				uvs="0,0 0,12 5,0 5,12 10,0 10,12 15,0 15,12 20,0 20,12 25,0 25,12 30,0 30,12 35,0 35,12 40,0 40,12 45,0 45,12 50,0 50,12 55,0 55,12 64,0 64,12"
				triangles="0,1,2 1,2,3 2,3,4 3,4,5 4,5,6 5,6,7 6,7,8 7,8,9 8,9,10 9,10,11 10,11,12 11,12,13 12,13,14 13,14,15 14,15,16 15,16,17 16,17,18 17,18,19 18,19,20 19,20,21 20,21,22 21,22,23 22,23,24 23,24,25"
				weights="0:1;0:1;0:1;0:1;0:0.5 1:0.5;0:0.5 1:0.5;1:1;1:1;1:0.5 2:0.5;1:0.5 2:0.5;2:1;2:1;2:0.5 3:0.5;2:0.5 3:0.5;3:1;3:1;3:0.5 4:0.5;3:0.5 4:0.5;4:1;4:1;4:0.5 5:0.5;4:0.5 5:0.5;5:1;5:1;5:1;5:1"/>
		</node>
		<node kind="Bone2D" name="Bone1" boneLength="10">
			<node kind="Bone2D" name="Bone2" x="10" boneLength="10">
				<node kind="Bone2D" name="Bone3" x="10" boneLength="10">
					<node kind="Bone2D" name="Bone4" x="10" boneLength="10">
						<node kind="Bone2D" name="Bone5" x="10" boneLength="10">
							<node kind="Bone2D" name="Bone6" x="10" boneLength="10"/>
						</node>
					</node>
				</node>
			</node>
		</node>
		<node kind="Animator" name="Current" autoplay="sway">
			<script name="OutOfStep"/>
			<clip name="sway" length="4" loop="true">
				<track node="Bone1" property="rotation">
					<key time="0" value="-7" ease="InSine"/>
					<key time="1" value="0" ease="OutSine"/>
					<key time="2" value="7" ease="InSine"/>
					<key time="3" value="0" ease="OutSine"/>
					<key time="4" value="-7"/>
				</track>
				<track node="Bone1/Bone2" property="rotation">
					<key time="0" value="0" ease="OutSine"/>
					<key time="1" value="-11" ease="InSine"/>
					<key time="2" value="0" ease="OutSine"/>
					<key time="3" value="11" ease="InSine"/>
					<key time="4" value="0"/>
				</track>
				<track node="Bone1/Bone2/Bone3" property="rotation">
					<key time="0" value="0" ease="OutSine"/>
					<key time="1" value="-15" ease="InSine"/>
					<key time="2" value="0" ease="OutSine"/>
					<key time="3" value="15" ease="InSine"/>
					<key time="4" value="0"/>
				</track>
				<track node="Bone1/Bone2/Bone3/Bone4" property="rotation">
					<key time="0" value="19" ease="InSine"/>
					<key time="1" value="0" ease="OutSine"/>
					<key time="2" value="-19" ease="InSine"/>
					<key time="3" value="0" ease="OutSine"/>
					<key time="4" value="19"/>
				</track>
				<track node="Bone1/Bone2/Bone3/Bone4/Bone5" property="rotation">
					<key time="0" value="23" ease="InSine"/>
					<key time="1" value="0" ease="OutSine"/>
					<key time="2" value="-23" ease="InSine"/>
					<key time="3" value="0" ease="OutSine"/>
					<key time="4" value="23"/>
				</track>
				<track node="Bone1/Bone2/Bone3/Bone4/Bone5/Bone6" property="rotation">
					<key time="0" value="0" ease="OutSine"/>
					<key time="1" value="27" ease="InSine"/>
					<key time="2" value="0" ease="OutSine"/>
					<key time="3" value="-27" ease="InSine"/>
					<key time="4" value="0"/>
				</track>
			</clip>
		</node>
	</node>
</component>
