--!strict
-- A line of help, which names the controls of the device that the player is holding.

local CONTROLS = { "run", "jump", "attack", "down", "talk" }

local Hints = {
	props = {
		plate = prop.node("Screen/Status/Hint"),
		words = prop.node("Screen/Status/Hint/Words", "RichText"),
	},
}
type Self = Script & typeof(Hints.props) & { topic: string, left: number }

local function wordsFor(topic: string): string
	local names = {}
	for _, control in CONTROLS do
		names[control] = `[color=#ffd24f]{game.translate(`{input.device}.{control}`)}[/color]`
	end
	return game.translate(`hint.{topic}`, names)
end

function Hints.ready(self: Self)
	self.topic, self.left = "run", 0
end

function Hints.update(self: Self, dt: number)
	self.left = math.max(self.left - dt, 0)
	self.plate.opacity = math.clamp(self.plate.opacity + (if self.left > 0 then dt else -dt) * 6, 0, 1)
	self.plate.visible = self.plate.opacity > 0
	-- Asked for afresh, since the device or the language may change while it shows.
	if self.plate.visible then
		self.words.text = wordsFor(self.topic)
	end
end

function Hints.hint(self: Self, topic: string, seconds: number?)
	self.topic, self.left = topic, seconds or 6
end

return Hints
