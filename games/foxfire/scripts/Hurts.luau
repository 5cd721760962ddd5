--!strict
-- An Area that hurts the fox for as long as they touch.

local Hurts = {}

function Hurts.update(self: Script)
	for _, other in self.node:touching() do
		if other:isInGroup("fox") then
			other:hurt(self.node.worldPosition)
		end
	end
end

return Hurts
