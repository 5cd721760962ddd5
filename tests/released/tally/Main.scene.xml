<scene formatVersion="14" name="Main"/>
