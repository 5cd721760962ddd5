--!strict
-- Something to collect.

local burst = require("./effects").burst

local Wisp = { props = { hud = prop.node("/Hud") } }
type Self = Script & typeof(Wisp.props)

function Wisp.onTouch(self: Self)
	self.hud:countWisp()
	burst("sparkle", self.node.worldPosition)
	audio.play("sounds/wisp.ogg")
	self.node:remove()
end

return Wisp
