--!strict
-- Moves the fox and tells its StateMachine the facts. It shows off until it is steered.

local GROUND, GRAVITY = 592, 1800

local MeadowFox = { props = { speed = 300, leap = 620, brain = prop.node("Brain"), thorns = prop.node("/Thorns") } }
type Self = Script & typeof(MeadowFox.props) & { heading: number, velocity: vector, isSteered: boolean }

local function act(self: Self, heading: number, action: string?)
	self.heading = heading
	if action and (self.brain.state == "idle" or self.brain.state == "run") then
		if action == "jump" then
			self.velocity = vector.create(0, -self.leap)
		else
			self.brain:trigger("swing")
		end
	end
end

type Move = { seconds: number, heading: number, action: string? }
local SHOW: { Move } = {
	{ seconds = 0.8, heading = 1 },
	{ seconds = 1.2, heading = 1, action = "jump" },
	{ seconds = 0.5, heading = 0 },
	{ seconds = 1, heading = 0, action = "swing" },
	{ seconds = 0.5, heading = 1 },
	{ seconds = 1.2, heading = 0 },
	{ seconds = 1.9, heading = -1 },
	{ seconds = 1, heading = 0 },
}

function MeadowFox.ready(self: Self)
	self.heading, self.velocity, self.isSteered = 0, vector.zero, false
	local turn = 0
	wait(1)
	while not self.isSteered do
		turn = turn % #SHOW + 1
		act(self, SHOW[turn].heading, SHOW[turn].action)
		wait(SHOW[turn].seconds)
	end
end

function MeadowFox.update(self: Self, dt: number)
	local fox, brain, heading = self.node, self.brain, input.axis("left", "right")
	local action = if input.justPressed("up") then "jump" elseif input.justPressed("use") then "swing" else nil
	self.isSteered = self.isSteered or heading ~= 0 or action ~= nil
	if self.isSteered then
		act(self, heading, action)
	end

	local away = fox.position - self.thorns.position
	if brain.state ~= "hurt" and vector.magnitude(away) < 56 then
		brain:trigger("pricked")
		self.velocity = vector.create(if away.x < 0 then -400 else 400, -400)
	elseif brain.state ~= "hurt" then
		local pace = if brain.state == "attack" then 0 else self.heading * self.speed
		self.velocity = vector.create(pace, self.velocity.y)
		fox.scaleX = if pace == 0 then fox.scaleX else 4 * math.sign(pace)
	end
	self.velocity += vector.create(0, GRAVITY * dt)
	fox.position = vector.clamp(fox.position + self.velocity * dt, vector.create(40, 0), vector.create(1240, GROUND))
	if fox.y == GROUND then
		self.velocity = vector.create(self.velocity.x, 0)
	end

	brain:setParam("moving", self.heading ~= 0)
	brain:setParam("rising", self.velocity.y < 0)
	brain:setParam("grounded", fox.y == GROUND)
end

return MeadowFox
