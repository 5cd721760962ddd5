<scene formatVersion="14">
	<node kind="AudioPlayer" sound="tone.wav" loop="true" autostart="true"/>
	<node kind="TextField" name="Field" x="200" y="140" width="110" height="36" visible="false">
		<script name="Field"/>
	</node>
</scene>
