--!strict
-- The moth's shot. It flies straight until it meets the floor or leaves the arena, its parent.

local effects = require("./effects")

local Spark = { props = { velocity = vector.zero } }
type Self = Script & typeof(Spark.props)

function Spark.update(self: Self, dt: number)
	local node = self.node
	node.position += self.velocity * dt
	if node.y > -2 then
		effects.dust(node.worldPosition)
		node:remove()
	elseif vector.magnitude(node.position) > 240 then
		node:remove()
	end
end

return Spark
