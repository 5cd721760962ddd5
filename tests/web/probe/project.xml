<project formatVersion="14" name="&lt;b&gt;Tom &amp; &quot;Zoë&quot;&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt; {{icon}}" width="320" height="180" background="#0000ff">
	<scene name="Main" path="Main.scene.xml"/>
	<scene name="Numbers" path="Numbers.scene.xml"/>
	<global script="Square"/>
	<action name="right">
		<key key="Right"/>
		<gamepad button="South"/>
	</action>
	<action name="down">
		<axis axis="LeftY" direction="1"/>
	</action>
</project>
