--!strict
-- Shows what the fox is doing: its animation, with the dust, squash and sounds that go with it.

local effects = require("./effects")
local sounds = require("./sounds")

local SECONDS_BEFORE_SITTING = 6
-- These play to their end, unless the fox is hurt.
local UNBROKEN: { [string]: boolean } = { attack = true, flip = true }

local Pose = { props = { sprite = prop.node("Body/Sprite"), body = prop.node("Body"), embers = prop.node("Embers") } }
type Self = Script & typeof(Pose.props) & { idleTime: number, fallSpeed: number }

local function poseOf(self: Self): string
	local fox, sprite = self.node, self.sprite
	if fox.hearts == 0 then
		return "faint"
	elseif fox.stunned > 0 then
		return "hurt"
	elseif UNBROKEN[sprite.animation] and sprite.playing then
		return sprite.animation
	elseif not fox.onFloor then
		return if fox.velocity.y < 0 then "jump" else "fall"
	elseif fox:heading() ~= 0 then
		return "run"
	end
	return if self.idleTime > SECONDS_BEFORE_SITTING then "sit" else "idle"
end

function Pose.ready(self: Self)
	self.idleTime, self.fallSpeed = 0, 0
end

function Pose.update(self: Self, dt: number)
	local fox, sprite = self.node, self.sprite
	local pose = poseOf(self)
	if pose ~= sprite.animation then
		sprite:play(pose)
	end
	if fox:heading() ~= 0 and pose ~= "attack" then
		sprite.scaleX = math.sign(fox:heading())
	end
	self.idleTime = if pose == "idle" or pose == "sit" then self.idleTime + dt else 0
	if not fox.onFloor then
		self.fallSpeed = fox.velocity.y
	end
end

function Pose.onJumped(self: Self)
	sounds.play("jump")
	effects.dust(self.node.position)
	effects.squash(self.body, -0.2)
end

function Pose.onFlameJumped(self: Self)
	sounds.play("flame_jump")
	self.embers:emit(18)
	self.sprite:play("flip")
end

function Pose.onLanded(self: Self)
	if self.fallSpeed > 150 then
		sounds.play("land")
		effects.dust(self.node.position)
		effects.squash(self.body, self.fallSpeed / 1200)
	end
end

function Pose.onFrameChanged(self: Self, _sprite: Node, frame: number)
	if self.sprite.animation == "run" and frame % 3 == 1 then
		sounds.play("step")
	end
end

return Pose
