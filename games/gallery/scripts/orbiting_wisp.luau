--!strict
-- Goes round an ellipse.

local OrbitingWisp = {
	props = { middle = vector.create(640, 400), reach = vector.create(100, 100), speed = 1, angle = 0 },
}
type Self = Script & typeof(OrbitingWisp.props)

function OrbitingWisp.update(self: Self, dt: number)
	self.angle += self.speed * dt
	self.node.position = self.middle + self.reach * vector.create(math.cos(self.angle), math.sin(self.angle))
end

return OrbitingWisp
