--!strict
-- Makes a light flicker.

local FireLight = { props = { flicker = 0.12 } }
type Self = Script & typeof(FireLight.props) & { energy: number, radius: number }

function FireLight.ready(self: Self)
	self.energy, self.radius = self.node.energy, self.node.lightRadius
end

function FireLight.update(self: Self)
	local flare = 1 + 2 * self.flicker * math.noise(game.time * 6, self.node.x + 0.5, self.node.y + 0.5)
	self.node.energy = self.energy * flare
	self.node.lightRadius = self.radius * (1 + flare) / 2
end

return FireLight
