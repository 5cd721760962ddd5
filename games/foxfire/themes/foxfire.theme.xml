<?xml version="1.0" encoding="UTF-8"?>
<theme formatVersion="14" font="art/font.fnt" textSize="32" lineHeight="0" textureScale="4" padding="12" spacing="8"
	cornerRadius="0" borderWidth="4"
	textColor="#fff0d0" buttonTextColor="#e0b8a0" focusTextColor="#fff0d0" disabledTextColor="#8189a6" focusColor="#ffd24f"
	panelTexture="art/panel.aseprite"
	buttonTexture="art/button.aseprite" buttonFocusTexture="art/button_focus.aseprite" buttonPressedTexture="art/button_down.aseprite"
	trackTexture="art/track.aseprite" fillTexture="art/fill.aseprite" knobTexture="art/knob.aseprite"
	checkTexture="art/check_off.aseprite" checkedTexture="art/check_on.aseprite"
	focusSound="sounds/menu_move.ogg" pressSound="sounds/menu_pick.ogg" backSound="sounds/menu_back.ogg"/>
