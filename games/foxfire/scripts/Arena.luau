--!strict
-- Stages the fight with the moth: the gates, the camera, the music and the health bar.

local Arena = {
	props = {
		moth = prop.node("Moth"),
		middle = prop.node("Middle"),
		focus = prop.node("/Fox/Focus"),
		camera = prop.node("/Camera", "Camera"),
		hud = prop.node("/Hud"),
		music = prop.node("/Music"),
	},
}
type Self = Script & typeof(Arena.props) & { begun: boolean }

local function setShut(self: Self, shut: boolean)
	for _, gate in scene.group("gates") do
		gate:setShut(shut)
	end
	self.camera:follow(if shut then self.middle else self.focus)
end

function Arena.ready(self: Self)
	self.begun = globals.Progress.mothBeaten
end

function Arena.collisionEnter(self: Self, fox: Node)
	if self.begun then
		return
	end
	self.begun, fox.held = true, true
	setShut(self, true)
	self.music:play("boss")
	self.moth:descend()
	fox.held = false
	self.hud:showBoss(1)
	self.moth:fight()
end

function Arena.onMothHurt(self: Self, _moth: Node, part: number)
	self.hud:showBoss(part)
	if part == 0 then
		self.music:stop()
	end
end

function Arena.onMothEnraged(self: Self)
	self.music:fade("fury", 1)
end

function Arena.onMothBeaten(self: Self)
	globals.Progress.mothBeaten = true
	globals.Progress:save()
	self.hud:hideBoss()
	wait(1)
	setShut(self, false)
	self.music:play("summit")
end

return Arena
