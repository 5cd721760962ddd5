--!strict
-- Slides two copies of a layer of stars to the left for ever.

local field = require("./field")

local Scroll = { props = { speed = 10 } }
type Self = Script & typeof(Scroll.props)

function Scroll.update(self: Self, dt: number)
	self.node.x -= self.speed * dt
	if self.node.x <= -field.width then
		self.node:teleport(self.node.x + field.width, 0)
	end
end

return Scroll
