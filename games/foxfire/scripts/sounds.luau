--!strict
-- Plays the files of sounds/ by name. Their levels are already balanced against the music.

local sounds = {}

-- How far the pitch may stray, for the sounds that are heard often enough to wear thin.
local WOBBLE: { [string]: number } = {
	step = 0.15,
	talk = 0.12,
	land = 0.08,
	swing = 0.08,
	hit = 0.08,
	shatter = 0.08,
	crumble = 0.08,
	bat = 0.06,
	moth_shot = 0.06,
	jump = 0.04,
}

-- With a place in the world, it comes from that side, and fades out a screen's width away.
function sounds.play(name: string, at: vector?)
	local wobble = WOBBLE[name]
	local settings: SoundSettings = { bus = "Effects" }
	if wobble then
		settings.pitch = 1 + wobble * (math.random() * 2 - 1)
	end
	if at then
		settings.position, settings.maxDistance, settings.attenuation = at, 320, 0.6
	end
	audio.play(`sounds/{name}.ogg`, settings)
end

return sounds
