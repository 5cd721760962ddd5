--!strict
-- The Gloam Moth. Each round of attacks ends in a slam, after which she rests and can be struck.

local attacks = require("./mothAttacks")
local effects = require("./effects")
local sounds = require("./sounds")

local CALM_ROUNDS = { { attacks.volley }, { attacks.sweep, attacks.volley } }
local FURIOUS_ROUNDS = { { attacks.rain, attacks.sweep }, { attacks.volley, attacks.sweep, attacks.sweep } }

local Moth = {
	props = {
		fullHealth = 12,
		blowsInARest = 3,
		restTime = 2.6,
		fox = prop.node("/Fox"),
		sprite = prop.node("Sprite"),
		sting = prop.node("Sting/Shape"),
		belly = prop.node("Belly/Shape"),
		motes = prop.node("Motes"),
		mark = prop.node("../Mark"),
	},
	events = { "onHurt", "onEnraged", "onBeaten" },
}
type Self = Script & typeof(Moth.props) & { health: number, furious: boolean, doing: string }

local function cry(self: Self)
	sounds.play("moth_cry")
	effects.shake(8, 1)
	self.motes:emit(40)
	self.sprite:play("charge")
	wait(1.1)
	self.sprite:play("hover")
end

local function rest(self: Self)
	self.doing = "rest"
	self.belly.disabled = false
	-- She gets up early after a few blows, and at the blow that ends a phase.
	local phaseEnd = if self.furious then 0 else self.fullHealth / 2
	local enough, deadline = math.max(self.health - self.blowsInARest, phaseEnd), game.time + self.restTime
	repeat
		if self.sprite.animation ~= "hurt" or not self.sprite.playing then
			self.sprite:play("rest")
		end
		wait()
	until self.health <= enough or game.time > deadline
	self.belly.disabled = true
	self.doing = "rise"
end

local function enrage(self: Self)
	self.furious = true
	attacks.flyTo(self, vector.create(0, attacks.HIGH))
	self:emit("onEnraged")
	tween(self.sprite):to({ tint = "#ffb0b8" }, 1)
	-- The second half starts with full hearts, as the first did.
	self.fox:heal()
	cry(self)
end

local function sleep(self: Self)
	self.node.y, self.node.visible, self.doing = attacks.LOW, true, "sleep"
	self.motes:stop()
	self.sprite:play("rest")
	self.sprite.speed = 0.4
end

local function fall(self: Self)
	sounds.play("moth_fall")
	effects.impact(5)
	for _, spark in scene.group("sparks") do
		spark:remove()
	end
	self.sprite:play("fall")
	for _ = 1, 10 do
		effects.burst("puff", self.node.worldPosition + vector.create(math.random(-26, 26), math.random(-18, 12)))
		wait(0.14)
	end
	self.motes:emit(80)
	self:emit("onBeaten")
	tween(self.sprite):to({ tint = "#ffffff" }, 1)
	sleep(self)
end

function Moth.ready(self: Self)
	self.health, self.furious, self.doing = self.fullHealth, false, "wait"
	if globals.Progress.mothBeaten then
		sleep(self)
	end
end

function Moth.descend(self: Self)
	self.node.visible = true
	tween(self.node):to({ y = attacks.HIGH }, 1.4, "OutCubic"):wait()
	cry(self)
end

function Moth.fight(self: Self)
	local round = 0
	while self.health > 0 do
		if not self.furious and self.health <= self.fullHealth / 2 then
			enrage(self)
			round = 0
		end
		local rounds = if self.furious then FURIOUS_ROUNDS else CALM_ROUNDS
		for _, attack in rounds[round % #rounds + 1] do
			attack(self)
		end
		attacks.slam(self)
		rest(self)
		round += 1
	end
	fall(self)
end

function Moth.strike(self: Self)
	self.health -= 1
	self:emit("onHurt", self.health / self.fullHealth)
	sounds.play("moth_hurt")
	effects.impact(1.5)
	effects.squash(self.node, 0.15)
	self.motes:emit(12)
	self.sprite:play("hurt")
	self.sprite:restart()
end

return Moth
