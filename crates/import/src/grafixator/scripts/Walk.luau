--!strict
-- Moves the hero in four directions, seen from above.

local fourWays = require("./fourWays")

local Walk = { props = { speed = 240 } }
type Self = Script & typeof(Walk.props)

function Walk.update(self: Self, dt: number)
	local direction = fourWays()
	self.node:face(direction)
	self.node.velocity = direction * self.speed
	self.node:move(dt)
end

return Walk
