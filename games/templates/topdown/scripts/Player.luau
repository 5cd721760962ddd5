--!strict
-- Walks in any direction. Change a number and save: the running game follows.

-- Props show in the editor, and a scene can give each node its own. Units are pixels and seconds.
local Player = { props = { speed = 80, sprite = prop.node("Sprite") } }
type Self = Script & typeof(Player.props) & { home: vector }

function Player.ready(self: Self)
	self.home = self.node.position
end

function Player.update(self: Self, dt: number)
	local heading = input.vector("left", "right", "up", "down")
	self.node.velocity = heading * self.speed
	self.node:move(dt)

	-- The animations are the tags of art/hero.aseprite.
	self.sprite:play(if heading == vector.zero then "idle" else "run")
	if heading.x ~= 0 then
		self.sprite.scaleX = math.sign(heading.x)
	end
end

-- Back to the start.
function Player.hurt(self: Self)
	audio.play("sounds/hurt.wav")
	self.node:teleport(self.home.x, self.home.y)
	self.sprite.opacity = 0
	tween(self.sprite):to({ opacity = 1 }, 0.6)
end

return Player
