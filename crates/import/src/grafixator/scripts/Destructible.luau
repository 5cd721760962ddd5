--!strict
-- Takes some of the hero's bullets, and then bursts.

local vanish = require("./vanish")

local Destructible = { props = { hits = 1, burst = prop.component() }, events = { "onDestroyed" } }
type Self = Script & typeof(Destructible.props)

function Destructible.hit(self: Self)
	self.hits -= 1
	if self.hits <= 0 then
		self:emit("onDestroyed", nil)
		vanish(self.node, self.burst)
	end
end

return Destructible
