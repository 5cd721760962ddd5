--!strict
-- While its node is in the game, the music sounds as if from the next room.

local Muffle = {}

function Muffle.ready()
	audio.setEffect("Music", "LowPass", { bypass = false })
end

function Muffle.destroy()
	audio.setEffect("Music", "LowPass", { bypass = true })
end

return Muffle
