--!strict
-- Something to gather, once.

local effects = require("./effects")
local sounds = require("./sounds")

local Wisp = {}
type Self = Script & { id: string }

function Wisp.ready(self: Self)
	local place = self.node.worldPosition
	self.id = `{place.x},{place.y}`
	if globals.Progress:hasGathered(self.id) then
		self.node:remove()
	end
end

function Wisp.collisionEnter(self: Self)
	globals.Progress:gather(self.id)
	effects.burst("sparkle", self.node.worldPosition)
	sounds.play("wisp")
	self.node:remove()
end

return Wisp
