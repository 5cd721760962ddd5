--!strict
-- The scene's data is the name of the scene that is paused.

local PauseMenu = {}

function PauseMenu.restart(_self: Script)
	game.switchScene(scene.data or "Title", { transition = "Fade", time = 0.3, loading = false })
end

function PauseMenu.leave(_self: Script)
	game.switchScene("Title", { transition = "Fade", time = 0.3, loading = false, data = scene.data })
end

return PauseMenu
