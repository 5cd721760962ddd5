<?xml version="1.0" encoding="UTF-8"?>
<!-- For a first level, add a TileMap with art/tiles.aseprite, paint it, and place what is in components/. -->
<!-- screenLayers="8" keeps the eighth layer, layer="7", still on the screen for a HUD. -->
<scene formatVersion="14" name="Main" screenLayers="8">
</scene>
