--!strict
-- Slides its largest mesh aside while a player who has the right keys is in its trigger.

local Door = {
	props = {
		-- The keys that it needs, added up: 1 red, 2 green, 4 blue.
		keys = 0,
		speed = 96,
		openX = -112,
	},
}
type Self = Script & typeof(Door.props) & { leaf: Node?, trigger: Node?, closedX: number }

local function isWelcome(self: Self, body: Node): boolean
	local player = body:script("Player")
	return player ~= nil and bit32.band(player.keys, self.keys) == self.keys
end

function Door.ready(self: Self)
	for _, child in self.node:children() do
		local leaf = self.leaf
		if child.kind == "Area" then
			self.trigger = child
		elseif child.kind == "StaticBody" and (leaf == nil or child.scaleX > leaf.scaleX) then
			self.leaf, self.closedX = child, child.x
		end
	end
end

function Door.update(self: Self, dt: number)
	local leaf, trigger = self.leaf, self.trigger
	if leaf and trigger then
		local goal = self.closedX
		for _, body in trigger:touching() :: { Node } do
			goal = if isWelcome(self, body) then self.openX else goal
		end
		leaf.x += math.clamp(goal - leaf.x, -self.speed * dt, self.speed * dt)
	end
end

return Door
