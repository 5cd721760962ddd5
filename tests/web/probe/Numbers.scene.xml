<scene formatVersion="14">
	<node kind="Label" name="Numbers">
		<script name="Numbers"/>
	</node>
</scene>
