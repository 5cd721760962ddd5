--!strict
-- Fires now and then, while it is on screen.

local view = require("./view")

local STRAIGHT = {
	Up = vector.create(0, -1),
	Down = vector.create(0, 1),
	Left = vector.create(-1, 0),
	Right = vector.create(1, 0),
} :: { [string]: vector }

local Turret = {
	props = {
		bullet = prop.component(),
		aim = prop.enum({ "Right", "Left", "Up", "Down", "Hero", "Ring" }),
		speed = 240,
		-- Seconds between shots, to which up to one more is added by chance.
		interval = 2,
		-- A shot at the hero is off by up to this many pixels on each axis.
		aimError = 80,
	},
}
type Self = Script & typeof(Turret.props)

local function shoot(self: Self, direction: vector)
	local start = self.node.worldPosition
	scene.spawn(self.bullet, nil, start.x, start.y).velocity = direction * self.speed
end

local function fire(self: Self)
	if self.aim == "Ring" then
		for degrees = 0, 340, 20 do
			shoot(self, vector.create(math.cos(math.rad(degrees)), math.sin(math.rad(degrees))))
		end
	elseif self.aim == "Hero" then
		local hero = scene.group("hero")[1]
		local miss = vector.create(math.random() * 2 - 1, math.random() * 2 - 1) * self.aimError
		local way = if hero then hero.worldPosition + miss - self.node.worldPosition else vector.zero
		if way ~= vector.zero then
			shoot(self, vector.normalize(way))
		end
	else
		shoot(self, STRAIGHT[self.aim])
	end
end

function Turret.ready(self: Self)
	wait(1 + math.random())
	while true do
		if view.shows(self.node.worldPosition, 0) then
			fire(self)
		end
		wait(self.interval + math.random())
	end
end

return Turret
