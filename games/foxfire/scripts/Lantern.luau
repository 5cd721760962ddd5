--!strict
-- A checkpoint.

local Lantern = {}

function Lantern.onTouch(self: Script, _lantern: Node, touch: { other: Node })
	touch.other:script("Health").checkpoint = self.node.worldPosition
	assert(self.node:find("Sprite")):play("lit")
end

return Lantern
