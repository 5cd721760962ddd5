--!strict
-- Gusts that push the fox back while it is in the air and in this Area. The snow gives warning of each.

local sounds = require("./sounds")

local Wind = {
	props = {
		push = -34,
		calmTime = 3.5,
		gustTime = 1.5,
		fox = prop.node("/Fox"),
		snow = prop.node("/Camera/Snow"),
		streaks = prop.node("/Camera/Streaks"),
	},
}
type Self = Script & typeof(Wind.props) & { strength: number }

local function reachesFox(self: Self): boolean
	return #self.node:touching() > 0
end

function Wind.ready(self: Self)
	self.strength = 0
	while true do
		wait(self.calmTime)
		if reachesFox(self) then
			sounds.play("wind")
		end
		tween(self):to({ strength = 1 }, 1, "InQuad"):delay(self.gustTime):to({ strength = 0 }, 0.5):wait()
	end
end

function Wind.update(self: Self)
	local strength = if reachesFox(self) then self.strength else 0
	self.fox.wind = self.push * strength
	self.snow.velocityScale = 1 + 3 * strength
	self.streaks.emitting = strength > 0
end

return Wind
