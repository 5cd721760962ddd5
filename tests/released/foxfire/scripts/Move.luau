--!strict
-- Running and jumping.

local Move = {
	props = {
		speed = 100,
		acceleration = 1000,
		gravity = 900,
		fallSpeed = 320,
		jumpSpeed = 315,
		-- Letting go of jump cuts the rise to this speed, so a tap is a hop.
		hopSpeed = 110,
		-- A jump still works this long after running off a ledge,
		coyoteTime = 0.1,
		-- and one pressed this long before landing is kept.
		bufferTime = 0.12,
	},
}
type Self = Script & typeof(Move.props) & { sinceFloor: number, sinceJump: number, stunned: number }

local function approach(from: number, to: number, most: number): number
	return from + math.clamp(to - from, -most, most)
end

local function fall(self: Self, dt: number): number
	local body = self.node
	self.sinceFloor = if body.onFloor then 0 else self.sinceFloor + dt
	self.sinceJump = if input.justPressed("jump") then 0 else self.sinceJump + dt
	body.dropThrough = input.pressed("down")

	if self.sinceFloor <= self.coyoteTime and self.sinceJump <= self.bufferTime then
		self.sinceFloor, self.sinceJump = math.huge, math.huge
		audio.play("sounds/jump.wav")
		return -self.jumpSpeed
	end
	local fastestRise = if input.pressed("jump") then self.jumpSpeed else self.hopSpeed
	return math.clamp(body.velocity.y + self.gravity * dt, -fastestRise, self.fallSpeed)
end

function Move.ready(self: Self)
	self.sinceFloor, self.sinceJump, self.stunned = math.huge, math.huge, 0
end

function Move.update(self: Self, dt: number)
	local body = self.node
	self.stunned = math.max(self.stunned - dt, 0)
	if self.stunned > 0 then
		body.velocity += vector.create(0, self.gravity * dt)
	else
		local run = approach(body.velocity.x, input.axis("left", "right") * self.speed, self.acceleration * dt)
		body.velocity = vector.create(run, fall(self, dt))
	end
	body:move(dt)
end

-- Throws the fox, who cannot be steered for a while.
function Move.throw(self: Self, velocity: vector, seconds: number)
	self.node.velocity, self.stunned = velocity, seconds
end

return Move
