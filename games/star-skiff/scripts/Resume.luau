--!strict
-- The key that paused the game resumes it too.

local Resume = {}

function Resume.update(_self: Script)
	if input.justPressed("pause") or input.justPressed("ui_cancel") then
		game.popScene()
	end
end

return Resume
