--!strict
-- Shows where wisps are still to be found. The key that paused the game resumes it too.

local areas = require("./areas")

local PauseMenu = {}

function PauseMenu.ready(self: Script)
	for _, area in areas do
		self.node:find(`{area.scene}/Value`).text = string.format("%d/%d", globals.Progress:countWisps(area.scene))
	end
end

function PauseMenu.update(self: Script)
	if input.justPressed("pause") then
		PauseMenu.resume(self)
	end
end

function PauseMenu.resume(_self: Script)
	game.popScene()
end

function PauseMenu.save(_self: Script)
	globals.Progress:save()
end

return PauseMenu
