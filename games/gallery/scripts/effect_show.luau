--!strict
-- Goes through some sets of screen effects, until the player chooses one.

local LOOKS: { { caption: string, effects: { string } } } = {
	{ caption = "bloom + crt", effects = { "Bloom", "Crt" } },
	{ caption = "bloom", effects = { "Bloom" } },
	{ caption = "color_grade", effects = { "Grade" } },
	{ caption = "crt", effects = { "Crt" } },
}

local EffectShow = { props = { secondsEach = 4, caption = prop.node("/Look") } }
type Self = Script & typeof(EffectShow.props) & { turns: number, tour: Task }

function EffectShow.ready(self: Self)
	self.turns = 0
	self.tour = self:every(self.secondsEach, function()
		self.turns += 1
	end)
end

function EffectShow.update(self: Self)
	if input.justPressed("left") or input.justPressed("right") then
		self.turns += if input.justPressed("left") then -1 else 1
		self.tour.cancel()
	end
	local look = LOOKS[self.turns % #LOOKS + 1]
	for _, effect in self.node:children() do
		effect.visible = table.find(look.effects, effect.name) ~= nil
	end
	self.node.visible = not input.pressed("use")
	self.caption.text = if self.node.visible then look.caption else "no effect"
end

return EffectShow
