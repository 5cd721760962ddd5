--!strict
-- Flies until it hits its target or a solid tile, or leaves the view.

local layers = require("./layers")
local view = require("./view")

local Bullet = {
	props = {
		velocity = vector.zero,
		target = prop.enum({ "Destructible", "Hero" }),
		sprite = prop.node("Sprite"),
	},
}
type Self = Script & typeof(Bullet.props)

local function strike(self: Self, at: vector): boolean
	local size: vector = self.sprite.size
	local layer = if self.target == "Hero" then layers.hero else layers.destructibles
	for _, hitbox in physics.queryRect(at - size / 2, size, layer) do
		if not hitbox.parent.leaving then
			hitbox.parent:script(self.target):hit()
			return true
		end
	end
	return false
end

function Bullet.update(self: Self, dt: number)
	local size: vector = self.sprite.size
	local from = self.node.worldPosition
	local wall = physics.castRay(from, from + self.velocity * dt, layers.tiles)
	local way = if wall then wall.point - from else self.velocity * dt

	-- It looks all along its way, so that a small, fast bullet skips nothing.
	local looks = math.clamp(math.ceil(vector.magnitude(way) / math.min(size.x, size.y)), 1, 64)
	for look = 1, looks do
		if strike(self, from + way * (look / looks)) then
			self.node:remove()
			return
		end
	end
	self.node.worldPosition = from + way
	if wall or not view.shows(from + way, math.max(size.x, size.y)) then
		self.node:remove()
	end
end

return Bullet
