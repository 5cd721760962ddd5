--!strict
-- Shines in its own colour, and slowly pulses.

local LIGHTS: { [string]: string } = { blue = "#58c8e8", pink = "#e878b8" }

local Crystal = {
	props = { hue = prop.enum({ "Blue", "Pink" }, "Blue"), sprite = prop.node("Sprite"), light = prop.node("Light") },
}
type Self = Script & typeof(Crystal.props)

function Crystal.ready(self: Self)
	local hue = string.lower(self.hue)
	self.sprite:play(hue)
	self.light.lightColor = LIGHTS[hue]
	tween(self.light):by({ lightRadius = 12 }, 1.5 + math.random(), "InOutSine"):yoyo()
end

return Crystal
