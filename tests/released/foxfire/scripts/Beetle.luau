--!strict
-- Walks to and fro, and hurts to touch.

local Beetle = {
	props = { speed = 22, range = 32, sprite = prop.node("Sprite"), spines = prop.node("Spines", "Area") },
}
type Self = Script & typeof(Beetle.props) & { home: number }

function Beetle.ready(self: Self)
	self.home = self.node.x
end

function Beetle.update(self: Self, dt: number)
	if (self.node.x - self.home) * self.sprite.scaleX >= self.range then
		self.sprite.scaleX *= -1
	end
	self.node.x += self.sprite.scaleX * self.speed * dt

	for _, other in self.spines:touching() do
		local health = other:script("Health")
		if health then
			health:hurt(self.node.worldPosition)
		end
	end
end

return Beetle
