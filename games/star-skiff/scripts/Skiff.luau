--!strict
-- The player's ship.

local field = require("./field")

local RADIUS = 4
local GEM_POINTS = 100
local LOW, HIGH = vector.create(16, 8), vector.create(field.width - 12, field.height - 8)

local Skiff = {
	props = { speed = 105, reload = 0.16, lives = prop.int(3, 1, 3), shieldTime = 2 },
	events = { "onLivesChanged", "onWrecked" },
}
type Self = Script & typeof(Skiff.props) & { nextShot: number, shield: number }

local function steer(self: Self, dt: number)
	local heading = input.vector("left", "right", "up", "down")
	self.node.position = vector.clamp(self.node.position + heading * (self.speed * dt), LOW, HIGH)
	self.node:play(if heading.y < -0.3 then "up" elseif heading.y > 0.3 then "down" else "fly")
end

local function fire(self: Self, dt: number)
	self.nextShot -= dt
	if input.pressed("fire") and self.nextShot <= 0 then
		self.nextShot = self.reload
		scene.spawn("components/bolt.component.xml", nil, self.node.x + 14, self.node.y)
		field.sound(self.node, "sounds/shot.wav")
	end
end

local function crash(self: Self, danger: Node)
	field.explode(self.node, "big")
	danger:remove()
	if scene.camera then
		scene.camera:shake()
	end
	self.lives -= 1
	self.shield = self.shieldTime
	self:emit("onLivesChanged", self.lives)
	if self.lives == 0 then
		self:emit("onWrecked", nil)
		self.node:remove()
	end
end

function Skiff.ready(self: Self)
	self.nextShot, self.shield = 0.3, 0
end

function Skiff.update(self: Self, dt: number)
	steer(self, dt)
	fire(self, dt)

	local gem = field.touching("gems", self.node.position, RADIUS)
	if gem then
		globals.Score:add(GEM_POINTS)
		field.sound(gem, "sounds/gem.wav")
		gem:remove()
	end

	self.shield = math.max(self.shield - dt, 0)
	self.node.opacity = if self.shield % 0.2 > 0.1 then 0.3 else 1
	local danger = field.touching("dangers", self.node.position, RADIUS)
	if danger and self.shield == 0 then
		crash(self, danger)
	end
end

return Skiff
