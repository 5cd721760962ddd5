--!strict
-- A platform that glides to the right and back, slowing at each end.

local Raft = { props = { distance = 96, period = 5 } }
type Self = Script & typeof(Raft.props) & { home: number, time: number }

function Raft.ready(self: Self)
	self.home, self.time = self.node.x, 0
end

function Raft.update(self: Self, dt: number)
	self.time += dt
	local part = 1 - math.abs(self.time / self.period % 1 * 2 - 1)
	self.node.x = self.home + self.distance * part * part * (3 - 2 * part)
end

return Raft
