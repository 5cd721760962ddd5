--!strict
-- Lets the mice out, and moves the cheese and the gate. The cheese goes round by itself until a click.

local SPOTS = { vector.create(330, 620), vector.create(1120, 600), vector.create(140, 220), vector.create(1130, 260) }
local UPPER_GAP, LOWER_GAP = 256, 560

local GardenCheese = {
	props = { lawn = prop.node("../Lawn"), gate = prop.node("../Gate") },
	events = { "onMoved" },
}
type Self = Script & typeof(GardenCheese.props) & { tour: Task, gap: number }

local function moveTo(self: Self, spot: vector)
	self.node:teleport(spot.x, spot.y)
	self:emit("onMoved", nil)
end

function GardenCheese.ready(self: Self)
	for index = 0, 23 do
		scene.spawn("components/garden_mouse.component.xml", nil, 80 + index % 4 * 40, 180 + index // 4 * 44)
	end
	local turn = 0
	self.gap = UPPER_GAP
	self.tour = self:every(11, function()
		turn = turn % #SPOTS + 1
		moveTo(self, SPOTS[turn])
	end)
end

function GardenCheese.update(self: Self)
	if input.mouseJustPressed("Left") and not self.lawn:isBlocked(input.mousePosition()) then
		self.tour.cancel()
		moveTo(self, input.mousePosition())
	end
	if input.justPressed("use") then
		self.gap = if self.gap == UPPER_GAP then LOWER_GAP else UPPER_GAP
		tween(self.gate):to({ y = self.gap }, 0.5, "InOutCubic")
	end
end

return GardenCheese
