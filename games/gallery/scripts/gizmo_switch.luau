--!strict
-- A key shows and hides the gizmos of a node and of those under it.

local GizmoSwitch = { props = { key = "Space", shown = false } }
type Self = Script & typeof(GizmoSwitch.props)

function GizmoSwitch.update(self: Self)
	self.shown = self.shown ~= input.keyJustPressed(self.key)
end

function GizmoSwitch.draw(self: Self)
	if self.shown then
		draw.gizmos(self.node)
	end
end

return GizmoSwitch
