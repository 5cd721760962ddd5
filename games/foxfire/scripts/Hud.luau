--!strict
-- Hearts, the count of wisps, the area's name, and the way to the pause menu.

local Hud = {
	props = {
		fox = prop.node("/Fox"),
		hearts = prop.node("Screen/Status/Hearts"),
		flame = prop.node("Screen/Status/Flame"),
		wisps = prop.node("Screen/Status/Wisps", "RichText"),
		banner = prop.node("Screen/Banner"),
		status = prop.node("Screen/Status"),
		touch = prop.node("Screen/Touch"),
		dialogue = prop.node("Screen/Talk"),
	},
}
type Self = Script & typeof(Hud.props)

local ART_PIXEL = 4

local function hop(icon: Node)
	tween(icon):to({ y = -2 * ART_PIXEL }, 0.08, "OutQuad"):to({ y = 0 }, 0.3, "OutBounce")
end

local function showWisps(self: Self)
	local found, total = globals.Progress:countWisps(scene.name)
	self.wisps.text = if found == total then `[color=#ffd24f]{found}/{total}[/color]` else `{found}/{total}`
end

function Hud.ready(self: Self)
	self:listen(self.fox, "onHeartsChanged", function(_fox, left: number)
		Hud.showHearts(self, left)
	end)
	showWisps(self)
	self.banner:find("Name").text = `@area.{scene.name:lower()}`
end

function Hud.update(_self: Self)
	if input.justPressed("pause") and not game.nextScene then
		game.pushScene("Pause")
	end
end

function Hud.showHearts(self: Self, left: number)
	for index, heart in self.hearts:children() do
		local look = if index <= left then "full" else "empty"
		if heart.animation ~= look then
			heart:play(look)
			hop(heart)
		end
	end
end

function Hud.onWispGathered(self: Self)
	showWisps(self)
	hop(self.flame:find("Sprite"))
end

-- Plays a node of the story, with the fox held still, and waits for its end.
function Hud.talk(self: Self, title: string)
	self.fox.held, self.status.visible, self.touch.visible, self.banner.visible = true, false, false, false
	self.dialogue:converse(title)
	-- The press that turned the last page must not be a jump too.
	wait()
	self.fox.held, self.status.visible, self.touch.visible = false, true, true
	globals.Progress:save()
end

return Hud
