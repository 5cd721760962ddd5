--!strict
-- Keeps what the player chose in Options from one run to the next.

local SLOT = "settings"

local Settings = {}
type Self = Script & { volumes: { [string]: number }, locale: string, fullscreen: boolean }

function Settings.ready(self: Self)
	self.volumes, self.locale, self.fullscreen = {}, game.locale, game.fullscreen
	input.loadBindings()
	if game.load(SLOT) then
		game.locale, game.fullscreen = self.locale, self.fullscreen
		for bus, volume in self.volumes do
			audio.setBusVolume(bus, volume)
		end
	end
end

function Settings.keep(self: Self)
	self.locale, self.fullscreen = game.locale, game.fullscreen
	for _, bus in audio.buses() do
		self.volumes[bus] = audio.busVolume(bus)
	end
	game.save(SLOT, { "Settings" })
	input.saveBindings()
end

-- The window may be closed while Options is open.
function Settings.destroy(self: Self)
	if scene.name == "Options" then
		Settings.keep(self)
	end
end

return Settings
