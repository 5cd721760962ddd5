--!strict
-- Keeps the camera inside whichever level of an LDtk world the fox is in.

local Rooms = {}

function Rooms.ready(self: Script)
	for _, level in self.node:children() do
		scene.create("CameraZone", level, { size = level.size, zoneTransition = 0.6 })
	end
end

return Rooms
