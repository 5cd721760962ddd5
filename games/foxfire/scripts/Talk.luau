--!strict
-- The dialogue box: tells the story how the fox is doing, and gives each speaker a face and a voice.

local sounds = require("./sounds")

local Talk = { props = { portraits = prop.node("Portraits") } }
type Self = ScriptOn<DialogueBox> & typeof(Talk.props)

local function tellTheStory()
	local progress = globals.Progress
	local found, total = progress:countWisps()
	dialogue.setVariable("wisps", found)
	dialogue.setVariable("missing", total - found)
	dialogue.setVariable("falls", progress.falls)
	dialogue.setVariable("flame_jump", progress.flameJump)
	dialogue.setVariable("moth_beaten", progress.mothBeaten)
end

local function showPortrait(self: Self, speaker: string)
	for _, portrait in self.portraits:children() do
		portrait.visible = portrait.name:lower() == speaker
	end
end

function Talk.ready(self: Self)
	self:every(0.07, function()
		if self.node.typing then
			sounds.play("talk")
		end
	end)
end

-- Plays the Yarn node of this title, and waits for its end.
function Talk.converse(self: Self, title: string)
	tellTheStory()
	self.node:start(title)
	waitFor(self.node, "onFinished")
end

function Talk.onLine(self: Self)
	showPortrait(self, self.node.speakerId)
end

return Talk
