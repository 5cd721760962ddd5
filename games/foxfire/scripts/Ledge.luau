--!strict
-- Shakes when the fox stands on it, crumbles, and grows back.

local sounds = require("./sounds")

local Ledge = {
	props = {
		holdTime = 0.7,
		goneTime = 2,
		fox = prop.node("/Fox"),
		sprite = prop.node("Sprite"),
		shape = prop.node("Shape"),
	},
}
type Self = Script & typeof(Ledge.props)

local function crumble(self: Self)
	self.sprite:play("shake")
	sounds.play("crumble", self.node.worldPosition)
	wait(self.holdTime)
	self.sprite:play("crumble")
	self.shape.disabled = true
	wait(self.goneTime)
	self.sprite:play("whole")
	self.shape.disabled = false
	tween(self.sprite):from({ opacity = 0 }, 0.2)
end

function Ledge.update(self: Self)
	if self.fox.floorBody == self.node and self.sprite.animation == "whole" then
		self:start(crumble, self)
	end
end

return Ledge
