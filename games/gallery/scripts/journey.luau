--!strict
-- What lasts from one visit of the Flow scene to the next, and goes into its save.

local Journey = {}
type Self = { coins: number, isDawn: boolean, foxX: number? }

function Journey.ready(self: Self)
	self.coins, self.isDawn = 0, false
end

return Journey
