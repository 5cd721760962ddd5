--!strict
-- A string that sags and ripples between the fox and the kite, which leans away from it.

local SEGMENTS = 16
local PAW = vector.create(12, -28)

local KiteString = { props = { fox = prop.node("../Fox"), kite = prop.node("../Kite") } }
type Self = Script & typeof(KiteString.props)

function KiteString.update(self: Self)
	local from, to = self.fox.position + PAW, self.kite.position
	local points: { vector } = {}
	for index = 0, SEGMENTS do
		local part = index / SEGMENTS
		local sag = 4 * part * (1 - part) * (36 + 6 * math.sin(3 * game.time - 7 * part))
		table.insert(points, from + (to - from) * part + vector.create(0, sag))
	end
	self.node.points = points
	self.kite.rotation = math.clamp((to.x - from.x) / 14, -50, 50) + 5 * math.sin(2 * game.time)
end

return KiteString
