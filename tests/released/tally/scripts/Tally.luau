--!strict
-- Counts presses, and keeps a value of each type that a save tags.
local Tally = {}

function Tally.ready(self: any)
	self.count, self.notes, self.best = 0, {}, 0
	self.at = vector.zero
	game.load()
	print(self.count, self.at, self.best, self.notes[0.5], self.notes[1])
end

function Tally.update(self: any)
	if input.justPressed("count") then
		self.count += 1
		self.at += vector.create(1.5, -2)
		self.best = math.huge
		self.notes[self.count / 2] = `été {math.random(100)}`
		game.save()
	end
end

return Tally
