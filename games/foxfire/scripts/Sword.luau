--!strict
-- Swings the fox's sword, whose reach is the slice "hitbox" in fox.aseprite.
-- It meets bodies on collision layer 3, and calls `strike` on their parents.

local sounds = require("./sounds")

local Sword = {
	props = {
		fox = prop.node("../../.."),
		sprite = prop.node(".."),
		-- A press this long before a swing ends starts the next one.
		bufferTime = 0.15,
	},
}
type Self = Script & typeof(Sword.props) & { sincePress: number }

function Sword.ready(self: Self)
	self.sincePress = math.huge
end

function Sword.update(self: Self, dt: number)
	self.sincePress = if input.justPressed("attack") then 0 else self.sincePress + dt
	if self.sincePress <= self.bufferTime and self.fox:obeys() and self.sprite.animation ~= "attack" then
		self.sincePress = math.huge
		self.sprite:play("attack")
		sounds.play("swing")
	end
end

function Sword.collisionEnter(_self: Self, other: Node)
	other.parent:strike()
end

return Sword
