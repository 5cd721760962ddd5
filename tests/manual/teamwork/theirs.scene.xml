<scene formatVersion="14">
  <node name="Bat" x="3" y="4"/>
</scene>
