--!strict
-- Blows on the emitters under it, whose living particles feel it at once.

local Breeze = { props = { strength = 90 } }
type Self = Script & typeof(Breeze.props)

function Breeze.update(self: Self)
	for _, emitter in self.node:children() do
		emitter.wind = vector.create(input.axis("left", "right") * self.strength, 0)
	end
end

return Breeze
