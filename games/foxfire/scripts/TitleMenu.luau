--!strict
-- Starts or resumes the journey, and asks before a saved one is forgotten.

local TitleMenu = {
	props = {
		choices = prop.node("Choices"),
		question = prop.node("Question"),
		resume = prop.node("Choices/Continue", "Button"),
		begin = prop.node("Choices/New", "Button"),
	},
}
type Self = Script & typeof(TitleMenu.props)

local function ask(self: Self, asking: boolean)
	self.choices.visible, self.question.visible = not asking, asking
end

function TitleMenu.ready(self: Self)
	self.resume.visible = globals.Progress:canResume()
	local first = if self.resume.visible then self.resume else self.begin
	first.focused = true
end

function TitleMenu.onContinue(self: Self)
	if not globals.Progress:resume() then
		self.resume.text, self.resume.disabled, self.begin.focused = "@title.damaged", true, true
	end
end

function TitleMenu.onNew(self: Self)
	if self.resume.visible and not self.resume.disabled then
		ask(self, true)
	else
		globals.Progress:begin()
	end
end

function TitleMenu.onRestart(_self: Self)
	globals.Progress:begin()
end

function TitleMenu.onKeep(self: Self)
	ask(self, false)
	self.resume.focused = true
end

return TitleMenu
