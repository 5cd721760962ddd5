--!strict
-- Hearts, the count of wisps, and words across the screen.

local Hud = {
	props = {
		hearts = prop.node("Hearts"),
		wisps = prop.node("Wisps", "Label"),
		banner = prop.node("Banner", "Label"),
		hint = prop.node("Hint", "Label"),
	},
}
type Self = Script & typeof(Hud.props) & { found: number, total: number }

local function showWisps(self: Self)
	self.wisps.text = `{self.found} / {self.total}`
end

function Hud.announce(self: Self, banner: string, hint: string)
	self.banner.text, self.hint.text = banner, hint
end

function Hud.ready(self: Self)
	self.found, self.total = 0, #scene.group("wisps")
	showWisps(self)
	wait(3)
	Hud.announce(self, "", "")
end

function Hud.countWisp(self: Self)
	self.found += 1
	showWisps(self)
end

function Hud.showHearts(self: Self, _fox: Node, left: number)
	for index, heart in self.hearts:children() do
		heart:play(if index <= left then "full" else "empty")
	end
end

return Hud
