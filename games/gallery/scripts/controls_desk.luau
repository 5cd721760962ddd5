--!strict
-- Sends a traveller on a journey, and dresses the desk in a theme.

local ControlsDesk = {
	props = {
		field = prop.node("Traveller/Name", "TextField"),
		pace = prop.node("Traveller/Pace", "Slider"),
		rest = prop.node("Traveller/Rest", "CheckBox"),
		journey = prop.node("Traveller/Journey", "ProgressBar"),
		halt = prop.node("Traveller/Buttons/Stop", "Button"),
		entry = prop.node("Diary/Entry", "RichText"),
	},
}
type Self = Script & typeof(ControlsDesk.props)

local function note(self: Self, key: string)
	local name = if self.field.text == "" then game.translate("fox") else self.field.text
	self.entry.text = game.translate(key, { name = name })
end

function ControlsDesk.setOff(self: Self)
	self.journey.value, self.halt.disabled = 0, false
	note(self, "@controls.left")
end

function ControlsDesk.stop(self: Self)
	self.halt.disabled = true
	note(self, if self.journey.value < 1 then "@controls.stopped" else "@controls.arrived")
end

function ControlsDesk.update(self: Self, dt: number)
	if not self.halt.disabled and not self.rest.checked then
		self.journey.value += self.pace.value * dt / 20
		if self.journey.value >= 1 then
			ControlsDesk.stop(self)
		end
	end
end

function ControlsDesk.setTheme(self: Self, button: Node)
	self.node.theme = `themes/{button.name}.theme.xml`
	for _, panel in self.node:children() do
		panel.texture = if button.name == "timber" then "art/ui_frame.png" else ""
	end
end

return ControlsDesk
