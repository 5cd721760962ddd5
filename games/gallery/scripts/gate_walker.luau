--!strict
-- The fox at the gates. Each door leads to the same garden at the other end of the night.

local LEFT, RIGHT = 60, 1220
local DOOR_REACH, SWORD_REACH = 56, 110

local GateWalker = {
	props = { speed = 480, slowMotion = 0.2, doors = prop.node("/Doors"), bell = prop.node("/Bell"), garden = prop.node("/Garden") },
}
type Self = Script & typeof(GateWalker.props)

local function enter(self: Self, door: Node)
	self.node.x = door.x
	globals.Journey.foxX, globals.Journey.isDawn = door.x, not globals.Journey.isDawn
	local isLoading = door.name == "Loading"
	game.switchScene("Flow", {
		transition = (if isLoading then "Fade" else door.name) :: TransitionKind,
		time = 0.8,
		color = "#0b0d1c",
		loading = if isLoading then "FlowLoading" else false,
	})
end

local function swing(self: Self)
	self.node:play("attack")
	self:after(0.1, function()
		local ahead = (self.bell.x - self.node.x) * math.sign(self.node.scaleX)
		if ahead > -SWORD_REACH / 4 and ahead < SWORD_REACH then
			self.bell:strike(math.sign(self.node.scaleX))
		end
	end)
end

function GateWalker.ready(self: Self)
	self.garden.texture = if globals.Journey.isDawn then "art/gate_dawn.png" else "art/gate_night.png"
	self.node:teleport(globals.Journey.foxX or self.node.x, self.node.y)
end

function GateWalker.update(self: Self, dt: number)
	local fox = self.node
	game.timeScale = if input.pressed("down") then self.slowMotion else 1
	if game.nextScene or fox.animation == "attack" and fox.playing then
		return
	end
	local way = input.axis("left", "right")
	fox.x = math.clamp(fox.x + way * self.speed * dt, LEFT, RIGHT)
	if way ~= 0 then
		fox.scaleX = math.abs(fox.scaleX) * math.sign(way)
	end
	fox:play(if way == 0 then "idle" else "run")
	if input.justPressed("use") then
		swing(self)
	end
	for _, door in self.doors:children() do
		local isHere = math.abs(door.x - fox.x) < DOOR_REACH
		door.color = if isHere then "#ffd27a" else "#f4f1ff"
		if isHere and input.justPressed("up") then
			enter(self, door)
		end
	end
end

-- The time scale outlasts the scene, so it is left as it was found.
function GateWalker.destroy(_: Self)
	game.timeScale = 1
end

return GateWalker
