--!strict
-- Runs the game: sends wave after wave, each busier than the last.

local field = require("./field")

local Waves = { props = { banner = prop.node("../Hud/Banner", "Label") } }
type Self = Script & typeof(Waves.props)

local function send(component: string, y: number)
	scene.spawn(component, nil, field.width + 16, y)
end

local function anyHeight(): number
	return math.random(34, field.height - 26)
end

local function sendSquad(size: number)
	local y = anyHeight()
	for _ = 1, size do
		send("components/drone.component.xml", y)
		wait(0.32)
	end
end

local function announce(banner: Node, text: string)
	banner.text = text
	for step = 0, 90 do
		banner.opacity = math.min(step, 90 - step, 15) / 15
		wait()
	end
end

local function runWave(self: Self, wave: number)
	for group = 1, 4 + wave do
		self:start(sendSquad, math.min(3 + wave, 8))
		send("components/rock.component.xml", anyHeight())
		if group % math.max(5 - wave, 1) == 0 then
			send("components/gunship.component.xml", anyHeight())
		end
		wait(math.max(3 - wave * 0.25, 1.1))
	end
end

function Waves.ready(self: Self)
	globals.Score.points = 0
	for wave = 1, math.huge do
		audio.play("sounds/wave.ogg")
		announce(self.banner, `Wave {wave}`)
		runWave(self, wave)
		wait(2)
	end
end

function Waves.update(_self: Self)
	if input.justPressed("pause") then
		game.pushScene("Pause")
	end
end

function Waves.onWrecked(_self: Self)
	wait(1.5)
	game.pushScene("GameOver")
end

return Waves
