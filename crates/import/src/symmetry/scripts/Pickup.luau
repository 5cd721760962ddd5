--!strict
-- Spins until the player steps into its trigger and takes what it holds.

local Pickup = {
	props = {
		-- Added up: 1 red, 2 green, 4 blue.
		keys = 0,
		health = 0,
		-- Degrees a second.
		spin = 0,
	},
}
type Self = Script & typeof(Pickup.props)

local function giveTo(self: Self, body: Node)
	local player = body:script("Player")
	if player and not self.node.leaving then
		player.keys = bit32.bor(player.keys, self.keys)
		player.health += self.health
		self.node:remove()
	end
end

function Pickup.ready(self: Self)
	for _, child in self.node:children() do
		if child.kind == "Area" then
			self:listen(child, "onCollisionEnter", function(_trigger: Node?, touch: any)
				giveTo(self, touch.other)
			end)
		end
	end
end

function Pickup.update(self: Self, dt: number)
	self.node.rotation += self.spin * dt
end

return Pickup
