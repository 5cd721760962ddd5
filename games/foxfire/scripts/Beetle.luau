--!strict
-- Walks to and fro, and stops for a moment before it turns.

local Beetle = { props = { speed = 22, range = 32, sprite = prop.node("Sprite") } }
type Self = Script & typeof(Beetle.props)

local function walkTo(self: Self, x: number)
	self.sprite.scaleX, self.sprite.speed = math.sign(x - self.node.x), self.speed / 22
	tween(self.node):to({ x = x }, math.abs(x - self.node.x) / self.speed):wait()
	self.sprite.speed = 0
	wait(0.4)
end

function Beetle.ready(self: Self)
	local home = self.node.x
	while true do
		walkTo(self, home - self.range)
		walkTo(self, home + self.range)
	end
end

return Beetle
