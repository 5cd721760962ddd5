--!strict
-- Walks, and turns to face the way that it goes.

local Player = {
	props = {
		speed = 260,
		health = 100,
		-- The keys that it holds, added up: 1 red, 2 green, 4 blue.
		keys = 0,
	},
}
type Self = Script & typeof(Player.props)

function Player.update(self: Self, dt: number)
	local heading = input.vector("left", "right", "up", "down")
	self.node.velocity = heading * self.speed
	self.node:move(dt)
	if heading ~= vector.zero then
		self.node.rotation = math.deg(math.atan2(heading.x, -heading.y))
	end
end

return Player
