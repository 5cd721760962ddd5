--!strict
-- An explosion, which is gone when it has played.

local Blast = {}

function Blast.ready(self: Script)
	waitFor(self.node, "onAnimationEnded")
	self.node:remove()
end

return Blast
