--!strict
-- Saves and loads the Journey global, and says what happened.

local SLOT = "journey"

local GateSaves = { props = { fox = prop.node("/Fox") } }
type Self = Script & typeof(GateSaves.props)

local function say(self: Self, text: string)
	self.node.text, self.node.opacity = text, 1
end

function GateSaves.ready(self: Self)
	say(self, scene.data or "")
end

function GateSaves.update(self: Self, dt: number)
	self.node.opacity = math.max(self.node.opacity - dt / 3, 0)
	if input.keyJustPressed("F5") then
		globals.Journey.foxX = self.fox.x
		say(self, if game.save(SLOT, { "Journey" }) then "Saved" else "The game could not be saved")
	elseif input.keyJustPressed("F9") then
		if game.load(SLOT) or game.loadPrevious(SLOT) then
			-- A save holds no scene, so the garden is built again from what was loaded.
			game.switchScene("Flow", { transition = "Fade", data = "Loaded" })
		else
			say(self, "Nothing has been saved yet")
		end
	end
end

return GateSaves
