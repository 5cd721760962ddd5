--!strict
-- Runs and jumps. Change a number and save: the running game follows.

local Player = {
	-- Props show in the editor, and a scene can give each node its own. Units are pixels and seconds.
	props = {
		speed = 105,
		acceleration = 1000,
		jumpSpeed = 335,
		-- Letting go of jump cuts the rise to this speed, so a tap is a hop.
		hopSpeed = 130,
		fallSpeed = 330,
		-- A jump still works this long after running off a ledge, or before landing.
		grace = 0.1,
		-- After this long in the air, the player has fallen out of the level.
		longestFall = 2.5,
		sprite = prop.node("Sprite"),
	},
}
type Self = Script & typeof(Player.props) & { home: vector, sinceFloor: number, sinceJump: number }

local function run(self: Self, dt: number): number
	local now, most = self.node.velocity.x, self.acceleration * dt
	return now + math.clamp(input.axis("left", "right") * self.speed - now, -most, most)
end

local function fall(self: Self, dt: number): number
	self.sinceFloor = if self.node.onFloor then 0 else self.sinceFloor + dt
	self.sinceJump = if input.justPressed("jump") then 0 else self.sinceJump + dt
	if self.sinceFloor < self.grace and self.sinceJump < self.grace then
		self.sinceFloor, self.sinceJump = self.grace, self.grace
		audio.play("sounds/jump.wav")
		return -self.jumpSpeed
	end
	local fastestRise = if input.pressed("jump") then self.jumpSpeed else self.hopSpeed
	return math.clamp(self.node.velocity.y + physics.gravity.y * dt, -fastestRise, self.fallSpeed)
end

-- The animations are the tags of art/hero.aseprite.
local function pose(self: Self)
	local heading = input.axis("left", "right")
	if heading ~= 0 then
		self.sprite.scaleX = math.sign(heading)
	end
	if self.node.onFloor then
		self.sprite:play(if heading == 0 then "idle" else "run")
	else
		self.sprite:play(if self.node.velocity.y < 0 then "jump" else "fall")
	end
end

function Player.ready(self: Self)
	self.home, self.sinceFloor, self.sinceJump = self.node.position, self.grace, self.grace
end

function Player.bounce(self: Self)
	self.node.velocity, self.sinceFloor = vector.create(self.node.velocity.x, -self.jumpSpeed), self.grace
end

-- Back to the start.
function Player.hurt(self: Self)
	audio.play("sounds/hurt.wav")
	self.node:teleport(self.home.x, self.home.y)
	self.node.velocity, self.sinceFloor, self.sprite.opacity = vector.zero, self.grace, 0
	tween(self.sprite):to({ opacity = 1 }, 0.6)
end

function Player.update(self: Self, dt: number)
	self.node.dropThrough = input.pressed("down")
	self.node.velocity = vector.create(run(self, dt), fall(self, dt))
	self.node:move(dt)
	pose(self)
	if self.sinceFloor > self.longestFall then
		Player.hurt(self)
	end
end

-- A TileMap makes the Area "Hazard" from the tiles that have `area=Hazard`: the water.
function Player.onArea(self: Self, _player: Node, touch: Collision)
	if touch.other.name == "Hazard" then
		Player.hurt(self)
	end
end

return Player
