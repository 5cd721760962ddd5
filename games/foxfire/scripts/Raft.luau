--!strict
-- A platform that glides so far to the right and so far up, and back, resting at each end.

local Raft = { props = { distance = 96, rise = 0, period = 6 } }
type Self = Script & typeof(Raft.props)

local REST = 0.5

function Raft.ready(self: Self)
	tween(self.node)
		:delay(REST / 2)
		:by({ x = self.distance, y = -self.rise }, self.period / 2 - REST, "InOutSine")
		:delay(REST / 2)
		:yoyo()
end

return Raft
