--!strict
-- Runs and jumps, as a physics body.

local layers = require("./layers")

local SOLID: { number } = { layers.tiles, layers.obstacles, layers.looseBodies }

local Platformer = {
	props = {
		speed = 192,
		jumpSpeed = 256,
		-- Its speed across as it jumps from a run.
		leapSpeed = 160,
		doubleJump = false,
		-- In the air, steering takes this many seconds to reach full speed.
		steeringTime = 0.25,
		shape = prop.node("Shape"),
	},
}
type Self = Script & typeof(Platformer.props) & { isRunning: boolean, hasSpareJump: boolean }

-- Whether something solid is against that side of its round body.
local function touches(self: Self, side: vector): boolean
	local radius: number = self.shape.radius
	return #physics.queryCircle(self.node.worldPosition + side * radius * 0.35, radius * 0.8, SOLID) > 0
end

local function run(self: Self, steer: number, onGround: boolean, dt: number): number
	local speed: number = self.node.velocity.x
	local wasRunning = self.isRunning
	self.isRunning = steer ~= 0 or (wasRunning and not onGround)
	if onGround then
		-- It stops once, and is then left to friction, so that a platform can carry it.
		return if steer ~= 0 or wasRunning then steer * self.speed else speed
	elseif steer == 0 then
		return speed
	elseif touches(self, vector.create(math.sign(steer), 0)) then
		-- Pushing at a wall would make it hang there.
		return 0
	end
	local most = math.abs(self.speed * dt / math.max(self.steeringTime, dt))
	return speed + math.clamp(steer * self.speed - speed, -most, most)
end

function Platformer.update(self: Self, dt: number)
	local steer = input.axis("left", "right")
	local onGround = touches(self, vector.create(0, 1))
	local across, fall = run(self, steer, onGround, dt), self.node.velocity.y
	self.hasSpareJump = if onGround then self.doubleJump else self.hasSpareJump

	if input.justPressed("jump") and (onGround or self.hasSpareJump) then
		self.hasSpareJump = onGround and self.doubleJump
		fall = -self.jumpSpeed
		if steer ~= 0 then
			across = math.sign(steer) * self.leapSpeed
		end
	end
	self.node.velocity = vector.create(across, fall)
	self.node:face(vector.create(steer, 0))
end

return Platformer
