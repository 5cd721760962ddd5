--!strict
-- Goes to and fro, turning at solid tiles and at the edge of the map.

local layers = require("./layers")

local Patrol = {
	props = {
		-- The way that it goes first: along one axis.
		heading = vector.create(-1, 0),
		speed = 60,
		mapSize = vector.create(512, 512),
		sprite = prop.node("Sprite"),
		-- Its picture is mirrored while it goes left.
		mirrors = false,
	},
}
type Self = Script & typeof(Patrol.props)

-- How far it can go, up to `most`.
local function room(self: Self, most: number): number
	local heading, centre = self.heading, self.node.worldPosition
	local half = math.abs(vector.dot(self.sprite.size, heading)) / 2
	local toEdge = vector.dot(vector.max(heading, vector.zero) * self.mapSize - centre, heading) - half

	-- Half a pixel aside, since its centre may be on the line between two rows of tiles.
	local eye = centre + vector.create(-math.abs(heading.y), math.abs(heading.x)) / 2
	local wall = physics.castRay(eye, eye + heading * (half + most), layers.tiles)
	local toWall = if wall then vector.dot(wall.point - eye, heading) - half else most
	return math.clamp(math.min(toEdge, toWall), 0, most)
end

function Patrol.update(self: Self, dt: number)
	local stride = math.abs(self.speed * dt)
	local step = room(self, stride)
	self.node.position += self.heading * step
	if self.mirrors then
		self.sprite.scaleX = if self.heading.x < 0 then -1 else 1
	end
	if step < stride then
		self.heading = -self.heading
	end
end

return Patrol
