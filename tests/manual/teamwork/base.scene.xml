<scene formatVersion="14">
  <node name="Bat" x="1" y="1"/>
</scene>
