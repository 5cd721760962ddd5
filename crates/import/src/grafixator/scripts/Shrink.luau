--!strict
-- Narrows to nothing and widens again, like a coin that spins.

local Shrink = { props = { speed = 3 } }
type Self = Script & typeof(Shrink.props) & { phase: number }

function Shrink.ready(self: Self)
	self.phase = 0
end

function Shrink.update(self: Self, dt: number)
	self.phase = (self.phase + self.speed * dt) % 2
	self.node.scaleX = math.abs(1 - self.phase)
end

return Shrink
