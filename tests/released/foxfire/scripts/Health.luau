--!strict
-- Hearts, and coming back to the last lantern after a fall into water.

local burst = require("./effects").burst

local Health = {
	props = { hearts = prop.int(3, 1, 3), shieldTime = 1.2 },
	events = { "onHeartsChanged" },
}
type Self = Script & typeof(Health.props) & { shield: number, checkpoint: vector }

local function loseHeart(self: Self)
	audio.play("sounds/hurt.wav")
	self.hearts -= 1
	self.shield = self.shieldTime
	self:emit("onHeartsChanged", self.hearts)
	if scene.camera then
		scene.camera:shake(10, 0.3)
	end
	if self.hearts == 0 then
		game.switchScene(scene.name)
	end
end

function Health.ready(self: Self)
	self.shield, self.checkpoint = 0, self.node.position
end

function Health.update(self: Self, dt: number)
	self.shield = math.max(self.shield - dt, 0)
	self.node.opacity = if self.shield % 0.2 > 0.1 then 0.3 else 1
end

-- The map makes the Area "Water" from the tiles that have that `area` property.
function Health.onArea(self: Self, _fox: Node, touch: { other: Node })
	if touch.other.name == "Water" then
		burst("sparkle", self.node.position - vector.create(0, 12))
		audio.play("sounds/splash.ogg")
		loseHeart(self)
		self.node:teleport(self.checkpoint.x, self.checkpoint.y)
		self.node:throw(vector.zero, 0.3)
	end
end

function Health.hurt(self: Self, from: vector)
	if self.shield == 0 then
		loseHeart(self)
		self.node:throw(vector.create(if from.x < self.node.x then 110 else -110, -170), 0.3)
	end
end

return Health
