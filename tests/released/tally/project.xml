<project formatVersion="14" name="Tally" width="64" height="64">
	<scene name="Main" path="Main.scene.xml"/>
	<global script="Tally"/>
	<action name="count">
		<key key="Space"/>
	</action>
</project>
