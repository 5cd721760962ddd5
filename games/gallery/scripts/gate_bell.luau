--!strict
-- A bell that gives a coin for each strike. The hit-stop is what makes the blow feel heavy.

local GateBell = { props = { bronze = prop.node("Bronze"), sparks = prop.node("/Sparks"), purse = prop.node("/Purse") } }
type Self = Script & typeof(GateBell.props) & { swing: number, since: number }

function GateBell.ready(self: Self)
	self.swing, self.since = 0, 1
	self.purse.text = tostring(globals.Journey.coins)
end

function GateBell.strike(self: Self, way: number)
	game.hitStop(0.14)
	local camera = assert(scene.camera)
	camera:shake(6, 0.25)
	audio.play("sounds/chime.ogg", { pitch = 0.5 })
	self.sparks:emit(36)
	self.swing, self.since = -28 * way, 0
	globals.Journey.coins += 1
	self.purse.text = tostring(globals.Journey.coins)
end

function GateBell.update(self: Self, dt: number)
	self.since += dt
	self.node.rotation = self.swing * math.sin(9 * self.since) * math.exp(-1.8 * self.since)
	self.bronze:setShaderParam("amount", math.max(1 - 8 * self.since, 0))
end

return GateBell
