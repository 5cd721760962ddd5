--!strict
-- Stands the fox where the saved game says: inside a doorway, or at a lantern.

local Arrive = { props = { sprite = prop.node("Body/Sprite") } }
type Self = Script & typeof(Arrive.props)

function Arrive.ready(self: Self)
	local place = globals.Progress.place
	if place.area ~= scene.name then
		return
	end
	local lantern: vector? = place.lantern
	if lantern then
		self.node:teleport(lantern.x, lantern.y)
	end
	-- A doorway goes by the name of the area that it leads to.
	for _, doorway in scene.group("doorways") do
		if doorway.to == place.door then
			local inside = doorway.worldPosition + vector.create(doorway.facing * 32, 0)
			self.node:teleport(inside.x, inside.y)
			self.sprite.scaleX = doorway.facing
		end
	end
end

return Arrive
