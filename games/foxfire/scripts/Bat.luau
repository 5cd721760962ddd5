--!strict
-- Sleeps until it sees the fox. Then it hovers to one side, squeaks, and swoops across at the height of the sword.

local effects = require("./effects")
local sounds = require("./sounds")

local CHEST = vector.create(0, -12)

local Bat = {
	props = { sight = 96, fox = prop.node("/Fox"), sprite = prop.node("Sprite"), bite = prop.node("Bite/Shape") },
}
type Self = Script & typeof(Bat.props) & { roost: vector }

local function seesFox(self: Self): boolean
	local chest = self.fox.position + CHEST
	return vector.magnitude(chest - self.roost) < self.sight
		and not self.fox.held
		and not physics.castRay(self.roost, chest, 1)
end

-- A place above and to one side of a point, short of any rock that is in the way.
local function beside(point: vector, side: number): vector
	local offset = vector.create(side * 56, -30)
	local hit = physics.castRay(point, point + offset, 1)
	return point + offset * (if hit then hit.fraction * 0.8 else 1)
end

local function flyTo(self: Self, place: vector)
	self.sprite:play("fly")
	local seconds = 0.3 + vector.magnitude(place - self.node.worldPosition) / 110
	tween(self.node):to({ worldPosition = place }, seconds, "InOutSine"):wait()
end

local function swoop(self: Self)
	local side = if self.node.worldPosition.x < self.fox.x then -1 else 1
	self.sprite.scaleX = -side
	local target = self.fox.position + CHEST
	flyTo(self, beside(target, side))

	sounds.play("bat", self.node.worldPosition)
	effects.squash(self.node, -0.4)
	tween(self.sprite):by({ x = 2 }, 0.05):yoyo(5):wait()

	local from, to = self.node.worldPosition, beside(target, -side)
	self.sprite:play("swoop")
	self.bite.disabled = false
	tween(self.node)
		:by({ x = to.x - from.x }, 1.1, "InOutSine")
		:also()
		:by({ y = target.y - from.y }, 0.5, "OutSine")
		:also(0.6)
		:by({ y = to.y - target.y }, 0.5, "InSine")
		:wait()
	self.bite.disabled = true
	self.sprite:play("fly")
	wait(0.5)
end

function Bat.ready(self: Self)
	self.roost = self.node.worldPosition
	while true do
		repeat
			wait(0.1)
		until seesFox(self)
		repeat
			swoop(self)
		until not seesFox(self)
		flyTo(self, self.roost)
		self.sprite:play("sleep")
	end
end

return Bat
