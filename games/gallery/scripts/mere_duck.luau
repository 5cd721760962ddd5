--!strict
-- A duck that answers to one player's device. Its parent is the middle of the water.

local WATER = vector.create(530, 215, 1)

local MereDuck = { props = { player = 0, speed = 300, body = prop.node("Body"), ripple = prop.node("Ripple") } }
type Self = Script & typeof(MereDuck.props) & { velocity: vector }

function MereDuck.ready(self: Self)
	self.velocity = vector.zero
end

function MereDuck.update(self: Self, dt: number)
	local way = input.vector("left", "right", "up", "down", self.player)
	self.velocity += (way * self.speed - self.velocity) * 4 * dt
	if input.justPressed("use", self.player) then
		self.velocity += way * self.speed * 2
		self.ripple:restart()
		input.rumble(0.2, 0.6, 0.15, self.player)
	end
	if way.x ~= 0 then
		self.body.scaleX = math.abs(self.body.scaleX) * math.sign(way.x)
	end
	local place = self.node.position + self.velocity * dt
	self.node.position = place / math.max(vector.magnitude(place / WATER), 1)
end

return MereDuck
