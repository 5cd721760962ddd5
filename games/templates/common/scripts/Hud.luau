--!strict
-- Counts the scene's coins, and starts it again when all are found.

local Hud = {
	props = {
		count = prop.node("Purse/Count"),
		sign = prop.node("Sign"),
		message = prop.node("Sign/Message"),
	},
}
type Self = Script & typeof(Hud.props) & { total: number }

local function say(self: Self, text: string, seconds: number)
	self.message.text, self.sign.visible = text, text ~= ""
	wait(seconds)
	self.sign.visible = false
end

function Hud.ready(self: Self)
	-- Wherever it was put in the scene, it fits the screen.
	self.node.position = vector.zero
	self.total = #scene.group("coins")
	self:start(say, self, self.message.text, 5)
	while self.total == 0 or #scene.group("coins") > 0 do
		wait()
	end
	say(self, "You found them all!", 3)
	game.switchScene(scene.name)
end

function Hud.update(self: Self)
	self.count.text = `{self.total - #scene.group("coins")} / {self.total}`
end

return Hud
