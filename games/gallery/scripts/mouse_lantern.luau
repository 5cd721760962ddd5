--!strict
-- A light that the player carries about.

local MouseLantern = { props = { speed = 420 } }
type Self = Script & typeof(MouseLantern.props) & { mouse: vector, goal: vector }

function MouseLantern.ready(self: Self)
	self.mouse, self.goal = input.mousePosition(), self.node.position
end

function MouseLantern.update(self: Self, dt: number)
	local mouse = input.mousePosition()
	if mouse ~= self.mouse then
		self.mouse, self.goal = mouse, mouse
	end
	local goal = self.goal + input.vector("left", "right", "up", "down") * self.speed * dt
	self.goal = vector.clamp(goal, vector.create(0, 112), vector.create(game.width, game.height))
	self.node.position += (self.goal - self.node.position) * math.min(14 * dt, 1)
	if input.justPressed("use") then
		scene.lighting = not scene.lighting
	end
end

return MouseLantern
