--!strict
-- What the sword destroys. It has a body on collision layer 3 just under it.

local burst = require("./effects").burst

local Breakable = {}

function Breakable.shatter(self: Script)
	burst("puff", self.node.worldPosition - vector.create(0, 4))
	audio.play("sounds/shatter.wav")
	if scene.camera then
		scene.camera:shake(6, 0.15)
	end
	self.node:remove()
end

return Breakable
