<?xml version="1.0" encoding="UTF-8"?>
<!-- A bar that is only its filled part, in white, so that `tint` gives it its colour. -->
<theme formatVersion="14" cornerRadius="0" borderWidth="0" progressBackColor="#00000000" progressFillColor="#ffffff"/>
