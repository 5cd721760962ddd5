<scene formatVersion="14">
  <node name="Bat" x="2" y="1"/>
</scene>
