<!-- What a theme leaves out is the default, so this is how controls look without one. -->
<theme formatVersion="14"/>
