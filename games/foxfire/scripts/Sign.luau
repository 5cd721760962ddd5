--!strict
-- Shows a hint while the fox is near. `hint` ends a key of text/words.csv, such as hint.jump.

local Sign = { props = { hint = "run", hud = prop.node("/Hud"), fox = prop.node("/Fox") } }
type Self = ScriptOn<Area> & typeof(Sign.props)

-- Long enough for someone who runs past to read it.
local LINGER = 1.5

function Sign.update(self: Self)
	if table.find(self.node:touching(), self.fox) then
		self.hud:hint(self.hint, LINGER)
	end
end

return Sign
