--!strict
-- Makes a card for each of the project's scenes, and describes the one that is picked.

-- The scenes that have an icon and texts, in the order of the icons. Any other gets a star and its name.
local ILLUSTRATED = string.split(
	"Sound Conversation Lighting Shaders ScreenEffects Animator StateMachine Skeleton Particles Lines Navigation Flow Touch Controls Fonts",
	" "
)
local WITHOUT_CARDS = { "Title", "Options", "Pause", "FlowLoading" }

local TitleMenu = { props = { cards = prop.node("Cards"), about = prop.node("Footer/About") } }
type Self = Script & typeof(TitleMenu.props)

local function addCard(self: Self, name: string): Node
	local card = scene.spawn("components/title_card.component.xml", self.cards)
	local icon, caption = assert(card:find("Icon")), assert(card:find("Caption"))
	local place = table.find(ILLUSTRATED, name)
	card.name = name
	icon.frame = if place then place - 1 else #ILLUSTRATED
	caption.text = if place then `@title.{name}` else name
	self:listen(card, "onPressed", function()
		game.switchScene(name, { transition = "Fade", time = 0.3, loading = false })
	end)
	return card
end

function TitleMenu.ready(self: Self)
	local isFirst = true
	for _, name in game.scenes() do
		if not table.find(WITHOUT_CARDS, name) then
			-- The pause menu says which scene the player has come back from.
			addCard(self, name).focused = isFirst or name == scene.data
			isFirst = false
		end
	end
end

function TitleMenu.update(self: Self)
	local pointed, focused = ui.underPointer(), ui.focused()
	local card = if pointed and pointed.kind == "Button" then pointed else focused
	self.about.text = if card and table.find(ILLUSTRATED, card.name) then `@about.{card.name}` else ""
end

return TitleMenu
