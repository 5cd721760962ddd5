--!strict
-- Something that can be shot.

local field = require("./field")

local Target = { props = { stats = prop.data() } }
type Self = Script & typeof(Target.props) & { damage: number? }

local function scatterDrops(node: Node, stats: any)
	if stats.drops == "" or math.random() >= stats.dropChance then
		return
	end
	for index = 1, stats.dropCount do
		local spread = index - (stats.dropCount + 1) / 2
		local drop = scene.spawn(stats.drops, nil, node.x, node.y + spread * 8)
		drop.velocity = vector.create(-30 - math.random() * 20, spread * 18)
	end
end

function Target.hit(self: Self, damage: number)
	local node, total = self.node, (self.damage or 0) + damage
	self.damage = total
	if total < self.stats.health then
		field.sound(node, "sounds/hit.wav")
		node.tint = "#ff7a6a"
		self:after(0.06, function()
			node.tint = "#ffffff"
		end)
		return
	end
	globals.Score:add(self.stats.points)
	field.explode(node, self.stats.blast)
	scatterDrops(node, self.stats)
	node:remove()
end

return Target
