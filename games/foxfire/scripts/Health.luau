--!strict
-- The fox's hearts. A pit costs one, and leads back to firm ground; losing the last leads back to a lantern.

local effects = require("./effects")
local sounds = require("./sounds")

local FULL = 3

local Health = {
	props = { hearts = prop.int(FULL, 1, FULL), shieldTime = 1.5, body = prop.node("Body") },
	events = { "onHeartsChanged" },
}
type Self = Script & typeof(Health.props) & { shield: number, firmGround: vector }

local function setHearts(self: Self, hearts: number)
	self.hearts = hearts
	self:emit("onHeartsChanged", hearts)
end

local function faint(self: Self)
	self.node.held = true
	sounds.play("faint")
	globals.Progress:fall()
	wait(1.2)
	game.switchScene(scene.name)
end

local function loseHeart(self: Self)
	sounds.play("hurt")
	effects.impact(2)
	input.rumble(0.6, 0.3, 0.2)
	self.shield = self.shieldTime
	setHearts(self, self.hearts - 1)
	if self.hearts == 0 then
		self:start(faint, self)
	end
end

-- Firm ground is the level's own, and goes on to both sides: no raft, crumbling ledge or brink.
local function isOnFirmGround(fox: Node): boolean
	for _, side in { -12, 12 } do
		local foot = fox.position + vector.create(side, 0)
		local hit = physics.castRay(foot - vector.create(0, 2), foot + vector.create(0, 2), 1)
		if not hit or hit.body.name ~= "Collision" then
			return false
		end
	end
	return fox.onFloor
end

local function plunge(self: Self)
	local fox = self.node
	fox.held, fox.visible = true, false
	-- A blow that throws the fox into a pit costs one heart, not two.
	if self.shield < self.shieldTime / 2 and self.hearts > 0 then
		loseHeart(self)
	end
	if self.hearts > 0 then
		globals.Progress:fall()
		wait(0.4)
		fox:teleport(self.firmGround.x, self.firmGround.y)
		fox:throw(vector.zero, 0.35)
		fox.held, fox.visible = false, true
		effects.burst("sparkle", fox.position - vector.create(0, 10))
	end
end

function Health.ready(self: Self)
	self.shield, self.firmGround = 0, self.node.position
end

function Health.update(self: Self, dt: number)
	self.shield = math.max(self.shield - dt, 0)
	self.body.opacity = if self.hearts > 0 and self.shield % 0.2 > 0.1 then 0.4 else 1
	if self.node.visible and isOnFirmGround(self.node) then
		self.firmGround = self.node.position
	end
end

-- The maps make the Area "Water" from their tiles. Spikes and the chasm are in the group "pits".
function Health.areaEnter(self: Self, area: Node)
	if not self.node.visible then
		return
	elseif area.name == "Water" then
		sounds.play("splash")
		effects.burst("sparkle", self.node.position - vector.create(0, 12))
		plunge(self)
	elseif area:isInGroup("pits") then
		effects.burst("puff", self.node.position - vector.create(0, 8))
		plunge(self)
	end
end

function Health.hurt(self: Self, from: vector)
	if self.shield == 0 and not self.node.held then
		loseHeart(self)
		self.node:throw(vector.create(if from.x < self.node.x then 90 else -90, -170), 0.3)
	end
end

function Health.heal(self: Self)
	if self.hearts > 0 and self.hearts < FULL then
		setHearts(self, FULL)
		effects.burst("sparkle", self.node.position - vector.create(0, 10))
	end
end

return Health
