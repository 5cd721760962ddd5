--!strict
-- A checkpoint, which heals the fox and saves the game.

local effects = require("./effects")
local sounds = require("./sounds")

local Lantern = { props = { sprite = prop.node("Sprite"), light = prop.node("Light") } }
type Self = Script & typeof(Lantern.props)

function Lantern.collisionEnter(self: Self, fox: Node)
	fox:heal()
	globals.Progress:rest(self.node.worldPosition)
	if self.sprite.animation ~= "lit" then
		self.sprite:play("lit")
		tween(self.light):to({ lightRadius = 130 }, 0.5, "OutBack")
		effects.burst("sparkle", self.light.worldPosition)
		sounds.play("lantern")
	end
end

return Lantern
