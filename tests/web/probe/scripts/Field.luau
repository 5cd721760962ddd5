--!strict
local Field = {}

function Field.ready(self: any)
	self:listen(self.node, "onSubmitted", function()
		print("typed", self.node.text)
	end)
end

function Field.update(self: any)
	self.node.visible = self.node.visible or input.keyJustPressed("T")
end

return Field
