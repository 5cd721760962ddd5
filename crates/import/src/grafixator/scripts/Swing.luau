--!strict
-- Turns to and fro between two angles, in degrees clockwise.

local Swing = { props = { from = 0, to = 90, speed = 90 } }
type Self = Script & typeof(Swing.props)

function Swing.ready(self: Self)
	self.node.rotation = self.from
end

function Swing.update(self: Self, dt: number)
	local gap, most = self.to - self.node.rotation, math.abs(self.speed * dt)
	self.node.rotation += math.clamp(gap, -most, most)
	if math.abs(gap) <= most then
		self.from, self.to = self.to, self.from
	end
end

return Swing
