--!strict
-- The goal.

local Beacon = { props = { hud = prop.node("/Hud") } }
type Self = Script & typeof(Beacon.props)

function Beacon.onTouch(self: Self)
	local sprite = assert(self.node:find("Sprite"))
	if sprite.animation == "lit" then
		return
	end
	sprite:play("lit")
	audio.play("sounds/beacon.ogg")
	self.hud:announce("The beacon is lit", "")
	wait(2)
	self.hud:announce("The beacon is lit", "Press X to play again")
	repeat
		wait()
	until input.justPressed("attack")
	game.switchScene(scene.name)
end

return Beacon
