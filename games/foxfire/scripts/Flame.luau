--!strict
-- The beacon's flame. The moth carries it unseen; once free, it trails after the fox.

local Flame = { props = { height = 40, moth = prop.node("/Arena/Moth"), fox = prop.node("/Fox") } }
type Self = Script & typeof(Flame.props) & { bearer: Node }

function Flame.ready(self: Self)
	self.bearer, self.node.position = self.fox, self.fox.position
end

function Flame.update(self: Self, dt: number)
	local node = self.node
	node.visible = globals.Progress.mothBeaten
	if node.visible then
		local place = self.bearer.worldPosition - vector.create(0, self.height + 3 * math.sin(game.time * 3))
		node.position += (place - node.position) * math.min(3 * dt, 1)
	else
		node.position = self.moth.worldPosition
	end
end

return Flame
