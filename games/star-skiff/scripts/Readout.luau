--!strict
-- Shows the score, or the best so far, on a Label.

local Readout = { props = { shows = prop.enum({ "points", "best" }), prefix = "", hideZero = false } }
type Self = Script & typeof(Readout.props)

function Readout.update(self: Self)
	local points: number = globals.Score[self.shows]
	self.node.text = if self.prefix == "" then tostring(points) else `{self.prefix}  {points}`
	self.node.visible = points > 0 or not self.hideZero
end

return Readout
