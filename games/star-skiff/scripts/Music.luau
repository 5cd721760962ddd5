--!strict
-- A global, so that the theme plays on from scene to scene. It is muffled behind the menus.

local Music = {}

function Music.ready(_self: Script)
	audio.playMusic("sounds/theme.ogg", { bus = "Music", fadeIn = 1 })
end

function Music.sceneChanged(_self: Script, name: string)
	audio.setEffect("Music", "LowPass", { bypass = name ~= "Pause" and name ~= "GameOver" })
end

return Music
