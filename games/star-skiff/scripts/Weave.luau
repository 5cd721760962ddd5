--!strict
-- Bobs up and down about the height it started at.

local Weave = { props = { height = 18, period = prop.number(2.4, 0.1) } }
type Self = Script & typeof(Weave.props) & { middle: number, time: number }

function Weave.ready(self: Self)
	self.middle, self.time = self.node.y, 0
end

function Weave.update(self: Self, dt: number)
	self.time += dt
	self.node.y = self.middle + math.sin(self.time / self.period * 2 * math.pi) * self.height
end

return Weave
