--!strict
-- Bars a side of the moth's arena.

local effects = require("./effects")
local sounds = require("./sounds")

local Gate = { props = { sprite = prop.node("Sprite"), shape = prop.node("Shape") } }
type Self = Script & typeof(Gate.props)

function Gate.setShut(self: Self, shut: boolean)
	self.shape.disabled = not shut
	self.sprite:play(if shut then "shut" else "open")
	effects.dust(self.node.worldPosition)
	effects.shake(6, 0.3)
	sounds.play("gate", self.node.worldPosition)
end

return Gate
