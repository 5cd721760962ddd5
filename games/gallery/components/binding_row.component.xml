<?xml version="1.0" encoding="UTF-8"?>
<component formatVersion="14" name="Binding">
	<node kind="Panel" bare="true" layout="Row" align="Center">
		<script name="BindingRow"/>
		<node kind="RichText" name="Caption" expand="true"/>
		<node kind="Button" name="Key" width="180" height="36" textSize="18">
			<listener event="onPressed" target=".." handler="capture"/>
		</node>
		<node kind="Button" name="Pad" width="180" height="36" textSize="18">
			<listener event="onPressed" target=".." handler="capture"/>
		</node>
	</node>
</component>
