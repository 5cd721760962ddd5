--!strict
-- A checkpoint.

local Lantern = {}

function Lantern.onTouch(self: Script, _lantern: Node, touch: { other: Node })
	touch.other:script("Health").checkpoint = self.node.worldPosition
	local sprite = assert(self.node:find("Sprite"))
	if sprite.animation ~= "lit" then
		sprite:play("lit")
		audio.play("sounds/lantern.ogg")
	end
end

return Lantern
