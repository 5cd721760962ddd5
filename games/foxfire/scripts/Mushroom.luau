--!strict
-- Throws the fox high into the air.

local sounds = require("./sounds")

local Mushroom = { props = { speed = 430, sprite = prop.node("Sprite"), spores = prop.node("Spores") } }
type Self = Script & typeof(Mushroom.props)

function Mushroom.update(self: Self)
	local fox = self.node:touching()[1]
	if fox and fox.velocity.y >= 0 then
		fox:throw(vector.create(fox.velocity.x, -self.speed), 0)
		sounds.play("spring")
		self.spores:emit(10)
		self.sprite:play("spring")
	elseif not self.sprite.playing then
		self.sprite:play("idle")
	end
end

return Mushroom
