--!strict
-- A script that names its kinds has no type errors.

local Hero = { props = { speed = 120 } }
type Self = ScriptOn<CharacterMover> & typeof(Hero.props) & { sprite: AnimatedSprite }

local function hide(node: Node)
	node.visible = false
end

function Hero.ready(self: Self)
	self.sprite = self.node:find("Sprite") :: AnimatedSprite
	self.sprite.blendMode = "Add"
	self.node.collisionMask = { 1, 3 }
	hide(self.sprite)
	for _, body in physics.queryCircle(self.node.worldPosition, 20, "all") do
		body:hit(3)
	end
	local trail = scene.create("Line2D", self.node) :: Line2D
	trail.points = { vector.zero, vector.one }
end

function Hero.update(self: Self, dt: number)
	self.node.velocity = input.vector("left", "right", "up", "down") * self.speed
	self.node:move(dt)
	self.sprite:play(if self.node.onFloor then "run" else "fall")
	if input.keyJustPressed("Space") then
		tween(self.sprite):to({ opacity = 0 }, 0.5, "OutQuad")
	end
end

function Hero.onTouch(_self: Self, _source: Node, collision: Collision)
	collision.other:remove()
end

function Hero.onTransition(_self: Self, _source: Node, change: index<StateMachineEvents, "onTransition">)
	print(change.from, change.to)
end

return Hero
