<?xml version="1.0" encoding="UTF-8"?>
<theme formatVersion="14" font="art/font.fnt" textSize="32" cornerRadius="0" borderWidth="4" padding="16" spacing="12" textColor="#fff0d0"/>
