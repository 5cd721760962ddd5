--!strict
-- Moves the hero a whole tile at a time.

local fourWays = require("./fourWays")
local layers = require("./layers")

local GridWalk = {
	props = {
		speed = 240,
		tileSize = vector.create(32, 32),
		-- It goes on until a wall stops it, and takes the last turn asked for as soon as it can.
		keepsGoing = false,
		shape = prop.node("Shape"),
	},
}
type Self = Script & typeof(GridWalk.props) & { wanted: vector, going: vector, distanceLeft: number }

local function canGo(self: Self, direction: vector): boolean
	-- A little smaller than the hero, so that a wall beside the way is not in it.
	local size = vector.create(self.shape.width - 1, self.shape.height - 1)
	local goal = self.node.worldPosition + direction * self.tileSize
	return direction ~= vector.zero and #physics.queryRect(goal - size / 2, size, layers.tiles) == 0
end

local function chooseWay(self: Self)
	if canGo(self, self.wanted) then
		self.going = self.wanted
	elseif not (self.keepsGoing and canGo(self, self.going)) then
		self.going = vector.zero
	end
	self.distanceLeft = vector.magnitude(self.going * self.tileSize)
	self.node:face(if self.going == vector.zero then self.wanted else self.going)
end

function GridWalk.ready(self: Self)
	self.wanted, self.going, self.distanceLeft = vector.zero, vector.zero, 0
end

function GridWalk.update(self: Self, dt: number)
	local held = fourWays()
	if held ~= vector.zero or not self.keepsGoing then
		self.wanted = held
	end
	if self.distanceLeft < 0.001 then
		chooseWay(self)
	end
	local step = math.clamp(self.speed * dt, 0, self.distanceLeft)
	self.node.position += self.going * step
	self.distanceLeft -= step
end

return GridWalk
