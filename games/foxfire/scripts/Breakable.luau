--!strict
-- What one cut of the sword destroys. It has a body on collision layer 3 just under it.

local effects = require("./effects")
local sounds = require("./sounds")

local Breakable = { props = { sound = "hit" } }
type Self = Script & typeof(Breakable.props)

function Breakable.strike(self: Self)
	effects.burst("puff", self.node.worldPosition - vector.create(0, 4))
	effects.impact(1)
	sounds.play(self.sound)
	self.node:remove()
end

return Breakable
