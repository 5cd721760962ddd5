--!strict
-- A global, so that it outlives the scenes.

local Score = {}
type Self = Script & { points: number, best: number }

function Score.ready(self: Self)
	self.points, self.best = 0, 0
end

function Score.add(self: Self, points: number)
	self.points += points
	self.best = math.max(self.best, self.points)
end

return Score
