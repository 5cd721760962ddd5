--!strict
-- The goal. The flame leaves the fox for it, and the game ends.

local effects = require("./effects")
local sounds = require("./sounds")

local FIRE_HEIGHT = 60

local Beacon = {
	props = {
		sprite = prop.node("Sprite"),
		embers = prop.node("Embers"),
		flame = prop.node("/Flame"),
		music = prop.node("/Music"),
	},
}
type Self = Script & typeof(Beacon.props)

function Beacon.collisionEnter(self: Self, fox: Node)
	local isEarned: boolean = globals.Progress.mothBeaten
	if fox.held or not isEarned then
		return
	end
	fox.held = true
	self.music:stop()
	self.flame.bearer, self.flame.height = self.node, FIRE_HEIGHT
	wait(1.5)

	self.flame:remove()
	self.sprite:play("lit")
	self.embers:start()
	self.embers:emit(70)
	effects.impact(3)
	sounds.play("beacon")
	wait(2.5)
	self.music:play("ending")
	globals.Progress:finish()
end

return Beacon
