--!strict
-- Turns, and thrusts along its nose.

local Spaceship = { props = { thrust = 416, turnSpeed = 300, sprite = prop.node("Sprite") } }
type Self = Script & typeof(Spaceship.props)

function Spaceship.update(self: Self, dt: number)
	self.sprite.rotation += input.axis("left", "right") * self.turnSpeed * dt
	if input.pressed("thrust") then
		self.node:applyForce(self.node:nose() * self.thrust)
	end
end

return Spaceship
