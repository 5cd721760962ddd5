--!strict
-- Wanders near its home, chases a player who comes close to that, and hurts to touch.

local Slime = { props = { speed = 16, chaseSpeed = 44, range = 56, sprite = prop.node("Sprite") } }
type Self = Script & typeof(Slime.props) & { home: vector, goal: vector }

function Slime.ready(self: Self)
	self.home = self.node.worldPosition
	-- `ready` may wait, so a loop like this runs for as long as the node lives.
	while true do
		self.goal = self.home + vector.create(math.random() - 0.5, math.random() - 0.5) * self.range
		wait(1 + math.random() * 2)
	end
end

function Slime.update(self: Self, dt: number)
	local goal, speed = self.goal, self.speed
	for _, player in scene.group("player") do
		if vector.magnitude(player.worldPosition - self.home) < self.range then
			goal, speed = player.worldPosition, self.chaseSpeed
		end
	end
	local way = goal - self.node.worldPosition
	if vector.magnitude(way) > 1 then
		self.node.velocity = vector.normalize(way) * speed
		self.node:move(dt)
		self.sprite.scaleX = if way.x < 0 then -1 else 1
	end
end

function Slime.onTouch(_self: Self, _goo: Node, touch: Collision)
	-- `hurt` is the Player script's, and is reached through its node.
	if touch.other:isInGroup("player") then
		touch.other:hurt()
	end
end

return Slime
