<map noCols="2" noRows="1" tilewidth="16" tileheight="16">
	<spritesheets><spritesheet imageFile="sheet.png" width="16" height="16" noTiles="1"/></spritesheets>
	<layers><layer name="Collision Layer"><data>1,1,</data></layer></layers>
</map>
