--!strict
-- Ember, who has something to say in each area.

local Owl = {
	props = {
		hud = prop.node("/Hud"),
		fox = prop.node("/Fox"),
		box = prop.node("/Hud/Screen/Talk", "DialogueBox"),
		sprite = prop.node("Sprite", "AnimatedSprite"),
		bubble = prop.node("Bubble"),
	},
}
type Self = ScriptOn<Area> & typeof(Owl.props)

-- The story begins with her, so the first time she does not wait to be asked.
local function isFirstMeeting(): boolean
	return scene.name == "Forest" and dialogue.visits("Forest") == 0
end

function Owl.update(self: Self)
	local near = table.find(self.node:touching(), self.fox) ~= nil
	self.bubble.visible = near and not self.fox.held
	self.sprite.scaleX = if self.fox.x < self.node.worldPosition.x then -1 else 1
	self.sprite:play(if self.box.typing and self.box.speakerId == "ember" then "talk" else "idle")
	if not self.bubble.visible then
		return
	end
	if isFirstMeeting() or input.justPressed("talk") then
		self:start(self.hud.talk, self.hud, scene.name)
	elseif dialogue.visits(scene.name) == 0 then
		self.hud:hint("talk", 0.3)
	end
end

return Owl
