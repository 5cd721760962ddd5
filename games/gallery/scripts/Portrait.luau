--!strict
-- The face of whoever speaks in the box above it. Its mouth moves while the line is typed.

local Portrait = {}

function Portrait.update(self: Script)
	local box = self.node.parent
	local who = if box.pick > 0 or box.speakerId == "" then "fox" else box.speakerId
	self.node:play(`{who}.{if box.typing then "talk" else "listen"}`)
end

return Portrait
