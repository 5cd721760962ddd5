--!strict
-- Which way the hero faces, and what an enemy's bullet does to it.

local Hero = {
	props = {
		sprite = prop.node("Sprite"),
		-- Its picture turns its top to the way that it goes.
		turns = false,
		-- Its picture is mirrored while it faces left.
		mirrors = false,
		-- A light that points left or right with it.
		torch = prop.node(),
	},
	events = { "onHit" },
}
type Self = Script & typeof(Hero.props) & { heading: vector, facing: vector }

function Hero.ready(self: Self)
	-- The way that it last went, and the side that it last took on each axis.
	self.heading, self.facing = vector.create(0, -1), vector.create(1, -1)
end

function Hero.face(self: Self, direction: vector)
	if direction == vector.zero then
		return
	end
	self.heading = vector.normalize(direction)
	self.facing = vector.create(
		if direction.x == 0 then self.facing.x else math.sign(direction.x),
		if direction.y == 0 then self.facing.y else math.sign(direction.y)
	)
	if self.turns then
		self.sprite.rotation = math.deg(math.atan2(direction.x, -direction.y))
	elseif self.mirrors then
		self.sprite.scaleX = self.facing.x
	end
	if self.torch then
		self.torch.rotation = if self.facing.x > 0 then 0 else 180
	end
end

-- The way that the top of its picture points.
function Hero.nose(self: Self): vector
	local angle = math.rad(self.sprite.rotation)
	return vector.create(math.sin(angle), -math.cos(angle))
end

-- The map gave the hero no health. Take some away here.
function Hero.hit(self: Self)
	self:emit("onHit", nil)
end

return Hero
