--!strict
-- Flies a figure of eight about its place, until the mouse moves and takes over.

local Wanderer = {
	props = { reach = vector.create(100, 50), speed = 0.8, eagerness = 8, followsMouse = true, turns = false },
}
type Self = Script & typeof(Wanderer.props) & { home: vector, mouse: vector, angle: number, isLed: boolean }

function Wanderer.ready(self: Self)
	self.home, self.mouse, self.angle, self.isLed = self.node.position, input.mousePosition(), 0, false
end

function Wanderer.update(self: Self, dt: number)
	local node, mouse = self.node, input.mousePosition()
	self.angle += self.speed * dt
	self.isLed = self.isLed or self.followsMouse and mouse ~= self.mouse
	local figure = self.reach * vector.create(math.sin(self.angle), math.sin(2 * self.angle))
	local gap = (if self.isLed then mouse else self.home + figure) - node.position
	node.position += gap * math.min(self.eagerness * dt, 1)
	if self.turns and math.abs(gap.x) > 1 then
		node.scaleX = math.abs(node.scaleX) * math.sign(gap.x)
	end
end

return Wanderer
