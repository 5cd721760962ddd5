--!strict
-- The skiff's shot.

local field = require("./field")

local Bolt = {}

function Bolt.update(self: Script)
	local target = field.touching("targets", self.node.position, 3)
	if target then
		target:hit(1)
		self.node:remove()
	end
end

return Bolt
