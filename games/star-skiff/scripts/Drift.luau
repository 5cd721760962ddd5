--!strict
-- Flies straight, and is removed once it has left the field.

local field = require("./field")

local MARGIN = 32

local Drift = { props = { velocity = vector.zero, radius = 0 } }
type Self = Script & typeof(Drift.props)

function Drift.update(self: Self, dt: number)
	local node = self.node
	node.position += self.velocity * dt
	local outside = math.max(-node.x, node.x - field.width, -node.y, node.y - field.height)
	if outside > MARGIN then
		node:remove()
	end
end

return Drift
