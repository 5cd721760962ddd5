<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Tally">
	<!-- A row of a table: words on the left, and a number on the right. -->
	<node kind="Panel" name="Tally" layout="Row" bare="true">
		<node kind="RichText" name="Label" expand="true" tint="#e0b8a0"/>
		<node kind="RichText" name="Value"/>
	</node>
</component>
