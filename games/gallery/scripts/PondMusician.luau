--!strict
-- Plays along with one layer of the music, and sleeps while that is silent.

local BEATS_A_SECOND = 96 / 60

local PondMusician = { props = { part = "", music = prop.node("/Music", "MusicPlayer"), note = prop.node("Note") } }
type Self = Script & typeof(PondMusician.props)

function PondMusician.update(self: Self)
	local volume: number = if self.part == "" then 1 else self.music:layerVolume(self.part)
	local beat: number = self.music.playhead * BEATS_A_SECOND
	self.node.frame = if volume < 0.2 then 0 elseif beat % 1 < 0.5 then 2 else 1

	local risen = (beat / 2 + self.node.x / 330) % 1
	self.note.position = vector.create(6 + math.sin(risen * 7) * 2, -12 - risen * 16)
	self.note.opacity = volume * math.sin(risen * math.pi)
end

return PondMusician
