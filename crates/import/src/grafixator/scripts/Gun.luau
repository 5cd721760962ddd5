--!strict
-- Fires the hero's bullets.

local Gun = {
	props = {
		bullet = prop.component(),
		aim = prop.enum({ "Heading", "Nose", "Horizontal", "Vertical" }),
		speed = 960,
		-- The least seconds between two shots.
		interval = 0.2,
		-- Where a bullet starts, from the hero's centre.
		offset = vector.zero,
	},
}
type Self = Script & typeof(Gun.props) & { cooldown: number }

local function direction(self: Self): vector
	local hero = self.node:script("Hero")
	if self.aim == "Nose" then
		return hero:nose()
	elseif self.aim == "Horizontal" then
		return vector.create(hero.facing.x, 0)
	elseif self.aim == "Vertical" then
		return vector.create(0, hero.facing.y)
	end
	return hero.heading
end

function Gun.ready(self: Self)
	self.cooldown = 0
end

function Gun.update(self: Self, dt: number)
	self.cooldown -= dt
	if self.cooldown <= 0 and input.pressed("fire") then
		self.cooldown = self.interval
		local start = self.node.worldPosition + self.offset
		scene.spawn(self.bullet, nil, start.x, start.y).velocity = direction(self) * self.speed
	end
end

return Gun
