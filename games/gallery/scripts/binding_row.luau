--!strict
-- Shows and changes the key and the gamepad's control of the action that its node is named after.

local BindingRow = { props = { key = prop.node("Key", "Button"), pad = prop.node("Pad", "Button") } }
type Self = Script & typeof(BindingRow.props) & { waiting: Node? }

local function show(self: Self, button: Node)
	button.text = if button == self.waiting then "…" else "–"
	for _, binding in input.bindings(self.node.name) do
		local isOnPad = string.match(binding, "^gamepad") ~= nil or string.match(binding, "^axis") ~= nil
		if button ~= self.waiting and isOnPad == (button == self.pad) then
			button.text = input.bindingName(binding)
			return
		end
	end
end

function BindingRow.update(self: Self)
	show(self, self.key)
	show(self, self.pad)
end

-- What is pressed replaces the first binding on its own sort of device.
function BindingRow.capture(self: Self, button: Node)
	self.waiting = button
	input.captureBinding(self.node.name)
	waitFor(input, "onCaptured")
	self.waiting = nil
end

return BindingRow
