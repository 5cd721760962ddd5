--!strict
-- Runs and jumps. Spikes, or a fall out of the world, send it back to where it started.

local Hero = {
	props = {
		speed = 140,
		jumpSpeed = 400,
		fallSpeed = 420,
		-- The y of the world's lowest edge.
		bottom = 10000,
	},
}
type Self = Script & typeof(Hero.props) & { home: vector }

local function goHome(self: Self)
	self.node:teleport(self.home.x, self.home.y)
	self.node.velocity = vector.zero
end

function Hero.ready(self: Self)
	self.home = self.node.position
end

function Hero.update(self: Self, dt: number)
	local body = self.node
	local run = input.axis("left", "right")
	local fall = math.min(body.velocity.y + physics.gravity.y * dt, self.fallSpeed)
	if body.onFloor and input.justPressed("jump") then
		fall = -self.jumpSpeed
	elseif fall < 0 and input.justReleased("jump") then
		fall /= 2
	end
	body.velocity = vector.create(run * self.speed, fall)
	body:move(dt)
	if run ~= 0 then
		assert(body:find("Sprite")).scaleX = math.sign(run)
	end
	if body.y > self.bottom + 64 then
		goHome(self)
	end
end

function Hero.areaEnter(self: Self, area: Node)
	if area.name == "Spikes" then
		goHome(self)
	end
end

return Hero
