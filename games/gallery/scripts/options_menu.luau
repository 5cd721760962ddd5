--!strict
-- Changes take hold at once, and are saved as the menu closes.

local OptionsMenu = {
	props = {
		first = prop.node("Columns/General/Master/Slider"),
		fullscreen = prop.node("Columns/General/Fullscreen"),
		hint = prop.node("Footer/Hint"),
	},
}
type Self = Script & typeof(OptionsMenu.props)

function OptionsMenu.ready(self: Self)
	self.first.focused = true
	self.fullscreen.checked = game.fullscreen
end

function OptionsMenu.update(self: Self)
	self.hint.text = if input.capturing then "@options.waiting" else "@options.hint"
end

function OptionsMenu.nextLanguage(_self: Self)
	local locales = game.locales()
	game.locale = locales[(table.find(locales, game.locale) or 0) % #locales + 1]
end

function OptionsMenu.setFullscreen(_self: Self, _box: Node, checked: boolean)
	game.fullscreen = checked
end

function OptionsMenu.resetBindings(_self: Self)
	input.resetBindings()
end

function OptionsMenu.destroy(_self: Self)
	globals.Settings:keep()
end

return OptionsMenu
