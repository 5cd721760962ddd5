--!strict
-- What the tests of the menus, the HUD and the story share.

local screens = {}

-- Waits until a scene is playing, and its transition has cleared.
function screens.reach(name: string)
	play.waitUntil(function()
		return scene.name == name and not game.nextScene
	end, 5)
	wait(0.5)
end

function screens.focus(): string?
	local control = ui.focused()
	return control and control.name
end

function screens.taps(...: string)
	for _, control in { ... } do
		play.tap(control)
	end
end

function screens.tapScreen(place: Node | vector)
	play.touch(place)
	play.steps(2)
	play.lift()
	play.steps(2)
end

function screens.standBy(node: Node, offset: number?)
	play.find("Fox"):teleport(node.worldPosition.x + (offset or 0), node.worldPosition.y)
	play.steps(10)
end

-- Turns the pages to the end, taking this option at any choice, and gives all that was said.
function screens.hearOut(option: number?): string
	local box = play.find("Talk")
	local said: { string } = {}
	play.waitUntil(function()
		return box.playing and box.text ~= ""
	end, 10)
	while box.playing do
		local line: string = box.text
		if said[#said] ~= line then
			table.insert(said, line)
		end
		play.tap(if box.pick > 0 and box.pick ~= (option or 1) then "ui_down" else "ui_accept")
	end
	play.steps(2)
	return table.concat(said, "\n")
end

return screens
