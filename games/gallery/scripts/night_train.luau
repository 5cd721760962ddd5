--!strict
-- Crosses the screen again and again.

local NightTrain = { props = { speed = 260, margin = 280 } }
type Self = Script & typeof(NightTrain.props)

function NightTrain.update(self: Self, dt: number)
	self.node.x += self.speed * dt
	if self.node.x > game.width + self.margin then
		self.node:teleport(-self.margin, self.node.y)
	end
end

return NightTrain
