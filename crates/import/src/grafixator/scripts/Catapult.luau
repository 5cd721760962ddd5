--!strict
-- Drag back and let go, and the hero flies the other way.

-- `power` is the impulse for each pixel of the drag.
local Catapult = { props = { power = 5, aimColor = prop.color("#ffffffb0") } }
type Self = Script & typeof(Catapult.props) & { grip: vector? }

function Catapult.update(self: Self)
	if input.justPressed("drag") then
		self.grip = input.mousePosition()
	end
	local grip = self.grip
	if not grip then
		return
	end
	local body, pull = self.node, grip - input.mousePosition()
	if input.pressed("drag") then
		draw.line(body.worldPosition, body.worldPosition - pull, self.aimColor, 2)
	else
		self.grip = nil
		body:applyImpulse(pull * self.power)
		body:face(pull)
	end
end

return Catapult
