--!strict
-- Starts an Animator's clip at a random time, so that copies of a component do not move as one.

local OutOfStep = { props = { seconds = 4 } }
type Self = Script & typeof(OutOfStep.props)

function OutOfStep.ready(self: Self)
	self.node:seek(math.random() * self.seconds)
end

return OutOfStep
