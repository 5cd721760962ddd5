--!strict
-- Turns a layer of the music, or an effect of a bus, on and off.

local HALF_SIZE = vector.create(23, 6)
local FADE_SECONDS = 0.6

local PondSwitch = {
	props = { key = "", part = "", bus = "", effect = "", music = prop.node("/Music", "MusicPlayer") },
}
type Self = Script & typeof(PondSwitch.props) & { on: boolean }

local function turn(self: Self, on: boolean)
	self.on = on
	self.node.frame = if on then 1 else 0
	if self.part ~= "" then
		self.music:fadeLayer(self.part, if on then 1 else 0, FADE_SECONDS)
	else
		audio.setEffect(self.bus, self.effect, { bypass = not on })
	end
end

function PondSwitch.ready(self: Self)
	turn(self, self.part ~= "" and self.music:layerVolume(self.part) > 0)
end

function PondSwitch.update(self: Self)
	local pointer = vector.abs(self.node:toLocal(input.mousePosition()))
	local isUnderPointer = pointer.x < HALF_SIZE.x and pointer.y < HALF_SIZE.y
	if input.keyJustPressed(self.key) or isUnderPointer and input.mouseJustPressed("Left") then
		turn(self, not self.on)
	end
end

-- Buses outlast the scene, so they are left as they were found.
function PondSwitch.destroy(self: Self)
	if self.effect ~= "" then
		turn(self, false)
	end
end

return PondSwitch
