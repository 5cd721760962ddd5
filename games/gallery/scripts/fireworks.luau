--!strict
-- Sends up rockets, and bursts one more wherever the player clicks. One emitter makes every burst.

local COLORS = { "#ffd27a", "#6fe0c8", "#ff7a90", "#9fb0ff" }

local Fireworks = { props = { rocket = prop.node("Rocket"), stars = prop.node("Stars"), bursts = 0 } }
type Self = Script & typeof(Fireworks.props)

local function burst(self: Self, at: vector)
	self.bursts += 1
	local shade = COLORS[self.bursts % #COLORS + 1]
	self.stars.position, self.stars.particleColor, self.stars.colorEnd = at, shade, shade .. "00"
	self.stars:emit(140)
end

function Fireworks.ready(self: Self)
	while true do
		local top = vector.create(math.random(420, 1100), math.random(170, 240))
		self.rocket.position = vector.create(top.x - 60, 560)
		self.rocket:start()
		tween(self.rocket):to({ position = top }, 0.9, "OutQuad"):wait()
		self.rocket:stop()
		burst(self, top)
		wait(0.3)
	end
end

function Fireworks.update(self: Self)
	if input.mouseJustPressed("Left") then
		burst(self, input.mousePosition())
	end
end

return Fireworks
