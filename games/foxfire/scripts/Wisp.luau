--!strict
-- Something to collect.

local burst = require("./effects").burst

local Wisp = { props = { hud = prop.node("/Hud") } }
type Self = Script & typeof(Wisp.props)

function Wisp.onTouch(self: Self)
	self.hud:countWisp()
	burst("sparkle", self.node.worldPosition)
	self.node:remove()
end

return Wisp
