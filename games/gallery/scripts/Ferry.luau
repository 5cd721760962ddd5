--!strict
-- Acts out the commands of the conversation on the pier, and switches its language.

local Ferry = {
	props = {
		fox = prop.node("../River/Fox"),
		boat = prop.node("../River/Boat"),
		lantern = prop.node("../River/Lantern"),
		glow = prop.node("../River/Glow"),
		purse = prop.node("../Purse", "Label"),
	},
}
type Self = Script & typeof(Ferry.props) & { waterline: number, isAboard: boolean }

-- In pixels of the art, from the middle of the boat.
local SEAT = vector.create(-12, -2)

local function glide(node: Node, to: vector, seconds: number, leap: number)
	local from, steps = node.position, math.round(seconds * 60)
	for step = 1, steps do
		local part = step / steps
		node.position = from + (to - from) * part - vector.create(0, leap * 4 * part * (1 - part))
		wait()
	end
end

local function sail(self: Self)
	self.fox:play("jump")
	glide(self.fox, self.boat.position + SEAT, 0.6, 18)
	self.fox:play("idle")
	self.isAboard = true
	self.node.visible = false
	glide(self.boat, vector.create(360, self.waterline), 5, 0)
end

local function visit(self: Self, who: string)
	local isOwl = who == "owl"
	self.fox.scaleX = if isOwl then -1 else 1
	self.node.dialogue = if isOwl then "text/owl.dialogue.xml" else "text/ferry.yarn"
	self.node:start(if isOwl then "Perch" else "Return")
end

function Ferry.ready(self: Self)
	self.waterline, self.isAboard = self.boat.y, false
	dialogue.restore(nil)
end

function Ferry.update(self: Self)
	if input.keyJustPressed("L") then
		game.locale = if game.locale == "fr" then "en" else "fr"
	end
	self.purse.text = game.translate("ferry.purse", { count = dialogue.variable("coins") })
	self.boat.y = self.waterline + math.sin(game.time * 1.6) * 0.75
	self.glow.opacity = 0.85 + math.sin(game.time * 7) * 0.08
	if self.isAboard then
		self.fox.position = self.boat.position + SEAT
	end
end

function Ferry.onCommand(self: Self, box: Node, command: string)
	local words = string.split(command, " ")
	if words[1] == "visit" then
		visit(self, words[2])
	elseif words[1] == "light" then
		self.lantern:play("lit")
		self.glow.visible = true
	elseif words[1] == "sail" then
		box:hold()
		sail(self)
		box:continue()
	end
end

function Ferry.onFinished(_self: Self)
	game.switchScene("Conversation")
end

return Ferry
