<dialogue formatVersion="14" start="Perch">
	<node name="Perch" x="0" y="0">
		<jump next="Asleep" if='visited("Solved")'/>
		<line speaker="@owl" text="@owl.offer" if='visited_count("Perch") == 1'/>
		<jump next="Riddle"/>
	</node>
	<node name="Riddle" x="240" y="0">
		<line speaker="@owl" text="@owl.riddle"/>
		<options>
			<option text="@owl.fish" next="Wrong"/>
			<option text="@owl.moon" next="Solved"/>
			<option text="@owl.ferryman" next="Wrong"/>
		</options>
	</node>
	<node name="Wrong" x="480" y="-80">
		<line speaker="@owl" text="@owl.wrong"/>
		<jump next="Riddle"/>
	</node>
	<node name="Solved" x="480" y="80">
		<set var="$coins" value="$coins + 1"/>
		<line speaker="@owl" text="@owl.right"/>
		<line speaker="@fox" text="@fox.thanks"/>
		<command text="visit frog"/>
	</node>
	<node name="Asleep" x="240" y="160">
		<line speaker="@owl" text="@owl.asleep"/>
		<command text="visit frog"/>
	</node>
</dialogue>
