--!strict
-- Goes when the hero touches it.

local vanish = require("./vanish")

local Pickup = { props = { burst = prop.component() }, events = { "onCollected" } }
type Self = Script & typeof(Pickup.props)

-- The map kept no score. Count one here.
function Pickup.collect(self: Self)
	if not self.node.leaving then
		self:emit("onCollected", nil)
		vanish(self.node, self.burst)
	end
end

return Pickup
