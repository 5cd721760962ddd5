--!strict
-- Moves the camera at a steady pace.

local Scroll = {
	props = {
		velocity = vector.create(240, 0),
		-- Whether it stops, and after how many pixels.
		stops = false,
		distance = 0,
		-- A CharacterMover that it carries along.
		rider = prop.node("", "CharacterMover"),
	},
}
type Self = Script & typeof(Scroll.props)

function Scroll.update(self: Self, dt: number)
	local seconds, speed = dt, vector.magnitude(self.velocity)
	if self.stops and speed > 0 then
		seconds = math.clamp(self.distance / speed, 0, dt)
		self.distance -= speed * seconds
	end
	self.node.position += self.velocity * seconds
	if self.rider and self.rider:isAlive() then
		self.rider.velocity = self.velocity
		self.rider:move(seconds)
	end
end

return Scroll
