--!strict
-- Plays a scene's piece of music, and fades its layers to suit what is happening.

type Piece = { layers: { string }, room: number }

-- Each piece is music/NAME.ogg, and each of its layers music/NAME_LAYER.ogg.
-- The files are dry and mono; `room` is the size of the reverb that gives them space.
local PIECES: { [string]: Piece } = {
	title = { layers = { "swell" }, room = 0.8 },
	forest = { layers = { "danger", "flame" }, room = 0.65 },
	cave = { layers = { "danger", "flame" }, room = 0.9 },
	summit = { layers = { "danger", "flame" }, room = 0.78 },
	boss = { layers = { "fury" }, room = 0.55 },
	ending = { layers = { "swell" }, room = 0.8 },
}

-- An enemy this near the fox brings in the drums, which stay a while so that they do not flutter.
local DANGER_DISTANCE = 110
local DANGER_SECONDS = 2.5

local Music = { props = { piece = prop.enum({ "title", "forest", "cave", "summit", "boss", "ending" }) } }
type Self = Script & typeof(Music.props) & { volumes: { [string]: number }, wary: number }

local function enemyIsNear(): boolean
	local fox = scene.group("fox")[1]
	for _, enemy in scene.group("enemies") do
		if fox and vector.magnitude(enemy.worldPosition - fox.worldPosition) < DANGER_DISTANCE then
			return true
		end
	end
	return false
end

-- Starts a fade, unless the piece lacks the layer or it is on its way there already.
function Music.fade(self: Self, layer: string, volume: number, seconds: number?)
	if self.volumes[layer] and self.volumes[layer] ~= volume then
		self.volumes[layer] = volume
		audio.fadeMusicLayer(layer, volume, seconds or 1)
	end
end

-- This is the game's own music rather than a node's, so one scene's piece fades into the next.
function Music.play(self: Self, piece: string)
	local layers = {}
	self.volumes = {}
	for _, name in PIECES[piece].layers do
		table.insert(layers, { name = name, sound = `music/{piece}_{name}.ogg`, volume = 0 })
		self.volumes[name] = 0
	end
	audio.playMusic(`music/{piece}.ogg`, { bus = "Music", fadeIn = 0.6, fadeOut = 1, layers = layers })
	audio.setEffect("Music", "Reverb", { roomSize = PIECES[piece].room })
	Music.fade(self, "swell", 1, 20)
end

function Music.stop(self: Self)
	self.volumes = {}
	audio.stopMusic(1.5)
end

-- Makes way for a fanfare.
function Music.duck(self: Self, seconds: number)
	audio.pauseMusic()
	self:after(seconds, audio.resumeMusic)
end

function Music.ready(self: Self)
	self.wary = 0
	Music.play(self, self.piece)
end

function Music.update(self: Self, dt: number)
	self.wary = if enemyIsNear() then DANGER_SECONDS else self.wary - dt
	if self.wary > 0 then
		Music.fade(self, "danger", 1, 0.7)
	else
		Music.fade(self, "danger", 0, 3)
	end
	Music.fade(self, "flame", if globals.Progress.flameJump then 1 else 0, 4)
end

return Music
