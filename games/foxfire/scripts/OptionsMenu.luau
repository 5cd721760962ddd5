--!strict
-- Ties the controls to the Settings global. Each is named after the setting that it changes.

local OptionsMenu = {}

function OptionsMenu.ready(_self: Script)
	local settings = globals.Settings
	scene.find("Music").value, scene.find("Effects").value = settings.music, settings.effects
	scene.find("Fullscreen").checked, scene.find("Shake").checked = settings.fullscreen, settings.shake
end

function OptionsMenu.change(_self: Script, control: Node, value: number | boolean)
	globals.Settings:change(control.name:lower(), value)
end

function OptionsMenu.nextLanguage(_self: Script)
	local languages = game.locales()
	local current = table.find(languages, game.locale) or 0
	globals.Settings:change("language", languages[current % #languages + 1])
end

function OptionsMenu.close(_self: Script)
	game.popScene()
end

return OptionsMenu
