--!strict
-- Opens the pause menu over any scene, and closes the menu that is on top.

local Menus = {}

function Menus.update(_self: Script)
	if ui.isTyping() or game.nextScene then
		return
	end
	if scene.name == "Pause" or scene.name == "Options" then
		if input.justPressed("pause") or input.justPressed("ui_cancel") then
			game.popScene()
		end
	elseif scene.name ~= "Title" and input.justPressed("pause") then
		game.pushScene("Pause", { data = scene.name })
	end
end

return Menus
