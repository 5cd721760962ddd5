--!strict
-- Runs to the cheese whenever that moves, and shows the way that it means to go.

local GardenMouse = { props = { agent = prop.node("Agent"), body = prop.node("Body"), cheese = prop.node("/Cheese") } }
type Self = Script & typeof(GardenMouse.props) & { route: Node }

function GardenMouse.ready(self: Self)
	local look = { lineWidth = 2, lineColor = "#6fe0c828", endColor = "#ffd27a28" }
	self.route = scene.create("Line2D", scene.find("Routes"), look)
	self.agent.speed = math.random(180, 260)
	while true do
		self.agent:setTarget(self.cheese.position)
		waitFor(self.cheese, "onMoved")
	end
end

function GardenMouse.update(self: Self, dt: number)
	local velocity: vector = self.agent.velocity
	local way = if velocity == vector.zero then self.cheese.position - self.node.position else velocity
	local turn = (math.deg(math.atan2(way.y, way.x)) - self.body.rotation + 180) % 360 - 180
	self.body.rotation += turn * math.min(14 * dt, 1)
	self.route.points = { self.node.position, table.unpack(self.agent.waypoints) }
end

return GardenMouse
