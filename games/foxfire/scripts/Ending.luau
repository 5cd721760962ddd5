--!strict
-- The last scene: the wisps fly home, Ember has her say, morning comes, and the journey is added up.

local sounds = require("./sounds")

local Ending = {
	props = {
		night = prop.node("Night"),
		sun = prop.node("Sun", "Light2D"),
		fox = prop.node("Land/Cliff/Fox"),
		beacon = prop.node("Land/Mountain/Sparks", "ParticleEmitter"),
		talk = prop.node("/Talk"),
		results = prop.node("/Results"),
		farewell = prop.node("/Farewell"),
	},
}
type Self = Script & typeof(Ending.props)

local FLIGHT_SECONDS = 3.5
local DAWN_SECONDS = 4

-- The two axes take different curves, which bends the flight into an arc.
local function sendWispHome(self: Self)
	local home = self.beacon.worldPosition
	local wisp = scene.create("AnimatedSprite", nil, { animations = "art/wisp.aseprite", position = self.fox.worldPosition, opacity = 0 })
	tween(wisp):to({ opacity = 1 }, 0.4):delay(FLIGHT_SECONDS - 0.8):to({ opacity = 0 }, 0.4)
	tween(wisp)
		:to({ y = math.random(10, 80) }, FLIGHT_SECONDS / 2, "OutSine")
		:to({ y = home.y }, FLIGHT_SECONDS / 2, "InOutSine")
	tween(wisp):to({ x = home.x }, FLIGHT_SECONDS, "InOutSine"):call(function()
		self.beacon:emit(6)
		wisp:remove()
	end)
end

local function fadeIn(panel: Node)
	panel.visible = true
	tween(panel):from({ opacity = 0 }, 0.6)
end

local function showResults(self: Self)
	local progress = globals.Progress
	local found, total = progress:countWisps()
	self.results:find("Wisps/Value").text = `{found}/{total}`
	self.results:find("Falls/Value").text = tostring(progress.falls)
	self.results:find("Time/Value").text = string.format("%d:%02d", progress.seconds // 60, progress.seconds % 60)
	self.results:find("Verdict").text = if found == total then "@ending.all" else "@ending.some"
	sounds.play("lantern")
	fadeIn(self.results)
end

function Ending.ready(self: Self)
	wait(2.5)
	local found = globals.Progress:countWisps()
	for index = 1, found do
		self:after(index * 0.14, function()
			sendWispHome(self)
		end)
	end
	wait(FLIGHT_SECONDS)
	self.talk:converse("Dawn")
	tween(self.night):to({ opacity = 0 }, DAWN_SECONDS):also():on(self.sun):to({ energy = 0.6 }, DAWN_SECONDS):wait()
	showResults(self)
	wait(1)
	fadeIn(self.farewell)
end

return Ending
