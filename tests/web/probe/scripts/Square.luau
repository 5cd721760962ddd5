--!strict
-- A red square that each device moves, and keys for everything else that the tests try.
local Square = {}

type Square = { x: number, y: number }

local function sink(depth: number): string
	return (string.gsub("a", "a", function(): string
		return sink(depth + 1)
	end))
end

local KEYS: { [string]: () -> ...any } = {
	S = function()
		print("saved", game.save())
	end,
	Q = function()
		game.quit()
	end,
	E = function()
		error("<i>on purpose</i>")
	end,
	O = function()
		print("overflow", (pcall(sink, 0)))
	end,
	L = function()
		while true do
		end
	end,
	D = function()
		print("date", os.date("%H:%M"), os.time())
	end,
}

function Square.ready(self: Square)
	self.x, self.y = 20, 20
	game.load()
end

function Square.update(self: Square)
	if input.justPressed("right") then
		self.x += 40
		input.rumble(1, 0.5, 0.25)
	end
	if input.justPressed("down") then
		self.y += 40
	end
	if input.mouseJustPressed("Left") then
		self.x, self.y = input.mousePosition().x, input.mousePosition().y
	end
	for key, act in KEYS do
		if input.keyJustPressed(key) and not ui.isTyping() then
			act()
		end
	end
end

function Square.draw(self: Square)
	draw.rect(vector.create(self.x - 10, self.y - 10), vector.create(20, 20), "#ff0000", true)
end

return Square
