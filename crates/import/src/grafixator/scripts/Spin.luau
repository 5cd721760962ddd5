--!strict
-- Turns for ever, in degrees a second clockwise.

local Spin = { props = { speed = 90 } }
type Self = Script & typeof(Spin.props)

function Spin.update(self: Self, dt: number)
	self.node.rotation = (self.node.rotation + self.speed * dt) % 360
end

return Spin
