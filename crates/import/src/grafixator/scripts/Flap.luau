--!strict
-- Falls, drifts sideways, and is lifted by each tap.

local Flap = { props = { lift = 160, drift = 240 } }
type Self = Script & typeof(Flap.props)

function Flap.update(self: Self)
	local fall = if input.justPressed("tap") then -self.lift else self.node.velocity.y
	self.node.velocity = vector.create(self.drift, fall)
	self.node:face(vector.create(self.drift, 0))
end

return Flap
