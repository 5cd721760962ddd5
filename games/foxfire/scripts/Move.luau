--!strict
-- Running and jumping.

local Move = {
	props = {
		speed = 100,
		acceleration = 1000,
		gravity = 900,
		fallSpeed = 320,
		jumpSpeed = 315,
		flameSpeed = 285,
		-- Letting go of jump cuts the rise to this speed, so a tap is a hop.
		hopSpeed = 110,
		-- A jump still works this long after running off a ledge,
		coyoteTime = 0.1,
		-- and one pressed this long before landing is kept.
		bufferTime = 0.12,
	},
	events = { "onJumped", "onFlameJumped" },
}
type Self = Script & typeof(Move.props) & {
	-- Others set these two: a held fox ignores the player, and the wind adds to its speed in the air.
	held: boolean,
	wind: number,
	sinceFloor: number,
	sinceJump: number,
	stunned: number,
	hasFlame: boolean,
	canCutRise: boolean,
}

local function approach(from: number, to: number, most: number): number
	return from + math.clamp(to - from, -most, most)
end

function Move.obeys(self: Self): boolean
	return not self.held and self.stunned == 0 and game.nextScene == nil
end

function Move.heading(self: Self): number
	return if Move.obeys(self) then input.axis("left", "right") else 0
end

local function leaveFloor(self: Self, canCutRise: boolean)
	self.sinceFloor, self.sinceJump, self.canCutRise = math.huge, math.huge, canCutRise
end

-- So near the ground, a press means the next jump and not the flame jump.
local function isAboutToLand(body: Node): boolean
	return body.velocity.y > 0 and physics.castRay(body.position, body.position + vector.create(0, 10), 1) ~= nil
end

local function fall(self: Self, dt: number): number
	local body = self.node
	self.sinceFloor = if body.onFloor and body.velocity.y >= 0 then 0 else self.sinceFloor + dt
	self.sinceJump = if Move.obeys(self) and input.justPressed("jump") then 0 else self.sinceJump + dt
	self.hasFlame = self.hasFlame or body.onFloor

	if self.sinceJump <= self.bufferTime then
		if self.sinceFloor <= self.coyoteTime then
			leaveFloor(self, true)
			self:emit("onJumped")
			return -self.jumpSpeed
		elseif globals.Progress.flameJump and self.hasFlame and not isAboutToLand(body) then
			leaveFloor(self, true)
			self.hasFlame = false
			self:emit("onFlameJumped")
			return math.min(body.velocity.y, -self.flameSpeed)
		end
	end
	local fastestRise = if self.canCutRise and not input.pressed("jump") then self.hopSpeed else math.huge
	return math.clamp(body.velocity.y + self.gravity * dt, -fastestRise, self.fallSpeed)
end

function Move.ready(self: Self)
	self.held, self.wind, self.stunned, self.hasFlame = false, 0, 0, false
	leaveFloor(self, false)
end

function Move.update(self: Self, dt: number)
	local body = self.node
	self.stunned = math.max(self.stunned - dt, 0)
	local run = body.velocity.x
	if self.stunned == 0 then
		local wanted = Move.heading(self) * self.speed + (if body.onFloor then 0 else self.wind)
		run = approach(run, wanted, self.acceleration * dt)
	end
	body.velocity = vector.create(run, fall(self, dt))
	body.dropThrough = Move.obeys(self) and input.pressed("down")
	body:move(dt)
end

-- Throws the fox, who cannot be steered for so many seconds, and then has its flame jump again.
function Move.throw(self: Self, velocity: vector, seconds: number)
	self.node.velocity, self.stunned, self.hasFlame = velocity, seconds, true
	leaveFloor(self, false)
end

return Move
