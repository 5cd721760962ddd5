--!strict
-- A global that holds the options. They have a slot of their own, so a new game keeps them.

local SLOT = "settings"

local Settings = {}
type Self = Script & { music: number, effects: number, shake: boolean, fullscreen: boolean, language: string? }

local function apply(self: Self)
	-- Squared, so that the ear hears even steps along a slider.
	audio.setBusVolume("Music", self.music * self.music)
	audio.setBusVolume("Effects", self.effects * self.effects)
	game.fullscreen = self.fullscreen
	-- Until the player picks one, the language is the system's.
	if self.language then
		game.locale = self.language
	end
end

function Settings.ready(self: Self)
	self.music, self.effects, self.shake, self.fullscreen = 0.8, 0.9, true, false
	game.load(SLOT)
	apply(self)
end

function Settings.change(self: Self, name: string, value: number | boolean | string)
	(self :: any)[name] = value
	apply(self)
	game.save(SLOT, { "Settings" })
end

return Settings
