--!strict
-- Goes when its last particle has.

local Burst = {}

function Burst.ready(self: Script)
	waitFor(self.node, "onFinished")
	self.node:remove()
end

return Burst
