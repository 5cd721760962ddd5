<scene formatVersion="14">
	<node kind="Sprite" x="1,5"/>
</scene>
