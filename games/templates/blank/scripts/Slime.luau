--!strict
-- Walks until a wall or an edge turns it. It hurts to touch, except from above.

local Slime = { props = { speed = 24, sprite = prop.node("Sprite"), feeler = prop.node("Sprite/Feeler") } }
type Self = Script & typeof(Slime.props) & { isSquashed: boolean? }

function Slime.update(self: Self, dt: number)
	if self.isSquashed then
		return
	end
	local body = self.node
	if body.onFloor and (body.onWall or not self.feeler:cast()) then
		self.sprite.scaleX *= -1
	end
	body.velocity = vector.create(self.sprite.scaleX * self.speed, body.velocity.y + physics.gravity.y * dt)
	body:move(dt)
end

function Slime.onTouch(self: Self, _goo: Node, touch: Collision)
	-- `bounce` and `hurt` are the Player script's, and are reached through its node.
	local player = touch.other
	if self.isSquashed or not player:isInGroup("player") then
		return
	elseif player.velocity.y <= 0 then
		player:hurt()
		return
	end
	player:bounce()
	audio.play("sounds/jump.wav")
	self.isSquashed = true
	self.sprite:play("squash")
	waitFor(self.sprite, "animation.onAnimationEnded")
	self.node:remove()
end

return Slime
