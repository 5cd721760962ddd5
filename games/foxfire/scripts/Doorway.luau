--!strict
-- Leads to another area, where the fox comes out of the doorway that leads back.

local sounds = require("./sounds")

local LOOKS: { [string]: string } = { Forest = "cave", Cave = "daylight", Summit = "snow" }

local Doorway = {
	props = {
		to = prop.scene("Cave"),
		-- The side on which the fox comes out: -1 for the left, and 1 for the right.
		facing = prop.int(-1, -1, 1),
		sprite = prop.node("Sprite"),
	},
}
type Self = Script & typeof(Doorway.props)

function Doorway.ready(self: Self)
	self.sprite:play(LOOKS[scene.name])
end

function Doorway.collisionEnter(self: Self, fox: Node)
	if not game.nextScene then
		sounds.play("door")
		tween(fox):to({ opacity = 0 }, 0.3)
		globals.Progress:travel(self.to, scene.name)
	end
end

return Doorway
