--!strict
-- Sweeps a spot light round.

local TurningLamp = { props = { degreesPerSecond = 30 } }
type Self = Script & typeof(TurningLamp.props)

function TurningLamp.update(self: Self, dt: number)
	self.node.rotation = (self.node.rotation + self.degreesPerSecond * dt) % 360
end

return TurningLamp
