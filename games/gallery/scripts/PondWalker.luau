--!strict
-- The fox, whom the camera follows, and so the listener too. It strolls until it is steered.

local LEFT, RIGHT = 520, 1780
-- Semitones above the chime's own note, in the music's key.
local SCALE = { 0, 3, 5, 7, 10, 12, 10, 7, 5, 3 }

local PondWalker = { props = { speed = 320, strollSpeed = 130 } }
type Self = Script & typeof(PondWalker.props) & { stroll: number, chimes: number }

local function ring(self: Self)
	local pitch = 2 ^ (SCALE[self.chimes % #SCALE + 1] / 12)
	self.chimes += 1
	audio.play("sounds/chime.ogg", { bus = "Effects", pitch = pitch, position = self.node.position })
	self.node:play("attack")
	self.node:restart()
end

function PondWalker.ready(self: Self)
	self.stroll, self.chimes = 0, 0
	wait(3)
	self.stroll = 1
end

function PondWalker.update(self: Self, dt: number)
	local fox, steered = self.node, input.axis("left", "right")
	if steered ~= 0 then
		self.strollSpeed = 0
	elseif self.stroll ~= 0 and (fox.x == LEFT or fox.x == RIGHT) then
		self.stroll = if fox.x == LEFT then 1 else -1
	end
	local velocity = steered * self.speed + self.stroll * self.strollSpeed
	fox.x = math.clamp(fox.x + velocity * dt, LEFT, RIGHT)
	if velocity ~= 0 then
		fox.scaleX = math.abs(fox.scaleX) * math.sign(velocity)
	end

	if input.justPressed("use") then
		ring(self)
	elseif fox.animation ~= "attack" or not fox.playing then
		fox:play(if velocity == 0 then "idle" else "run")
	end
end

return PondWalker
