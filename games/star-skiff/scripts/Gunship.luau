--!strict
-- Fires at the skiff. The shot leaves on the frame that has the text "shoot" in Aseprite.

local field = require("./field")

local Gunship = { props = { reload = 1.7, shotSpeed = 75 } }
type Self = Script & typeof(Gunship.props)

function Gunship.ready(self: Self)
	self:every(self.reload, function()
		self.node:play("fire")
	end)
end

function Gunship.shoot(self: Self)
	local skiff, muzzle = scene.find("Skiff"), self.node:toWorld(vector.create(-13, 0))
	if skiff and skiff.x < muzzle.x then
		local orb = scene.spawn("components/orb.component.xml", nil, muzzle.x, muzzle.y)
		orb.velocity = vector.normalize(skiff.position - muzzle) * self.shotSpeed
		field.sound(orb, "sounds/orb.wav")
	end
end

function Gunship.rest(self: Self)
	self.node:play("fly")
end

return Gunship
