--!strict
-- Gives the fox the flame jump.

local effects = require("./effects")
local sounds = require("./sounds")

local Shrine = {
	props = {
		sprite = prop.node("Sprite"),
		light = prop.node("Light"),
		embers = prop.node("Embers"),
		hud = prop.node("/Hud"),
		music = prop.node("/Music"),
	},
}
type Self = Script & typeof(Shrine.props)

local function empty(self: Self)
	self.sprite:play("empty")
	self.embers:stop()
	tween(self.light):to({ lightRadius = 90 }, 1.5, "OutQuad")
end

function Shrine.ready(self: Self)
	if globals.Progress.flameJump then
		empty(self)
	end
end

function Shrine.collisionEnter(self: Self, fox: Node)
	if globals.Progress.flameJump or fox.held then
		return
	end
	fox.held = true
	sounds.play("shrine")
	self.music:duck(3)
	effects.shake(3, 1.2)
	tween(self.light):to({ lightRadius = 420 }, 1.2, "InQuad"):wait()

	self.embers:emit(60)
	effects.impact(2)
	effects.burst("sparkle", fox.position - vector.create(0, 10))
	empty(self)
	globals.Progress.flameJump = true
	globals.Progress:save()
	wait(0.8)
	fox.held = false
	self.hud:hint("flame")
end

return Shrine
