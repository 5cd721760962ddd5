--!strict
-- A Label that turns and grows, and says what the player types.

local SwingingSign = {}

function SwingingSign.update(self: Script)
	self.node.rotation = math.sin(game.time * 1.5) * 5
	self.node.scale = vector.one * (1 + math.sin(game.time * 0.9) * 0.08)
end

function SwingingSign.write(self: Script, _field: Node, text: string)
	-- A leading @ would make it a key to translate.
	self.node.text = if text == "" then "@fonts.sign" else (string.gsub(text, "^@", "@@"))
end

return SwingingSign
