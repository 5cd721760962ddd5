--!strict
-- The slider of the bus that its node is named after.

local VolumeRow = { props = { slider = prop.node("Slider", "Slider") } }
type Self = Script & typeof(VolumeRow.props)

function VolumeRow.ready(self: Self)
	self.slider.value = audio.busVolume(self.node.name)
end

function VolumeRow.setVolume(self: Self, _slider: Node, volume: number)
	audio.setBusVolume(self.node.name, volume)
	audio.play("sounds/chime.ogg", { bus = self.node.name, volume = 0.25 })
end

return VolumeRow
