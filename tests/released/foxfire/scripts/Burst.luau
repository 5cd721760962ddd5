--!strict
-- Goes when its animation has played.

local Burst = {}

function Burst.ready(self: Script)
	waitFor(self.node, "animation.onAnimationEnded")
	self.node:remove()
end

return Burst
