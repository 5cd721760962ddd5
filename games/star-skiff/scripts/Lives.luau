--!strict
-- Shows one of its children for each life.

local Lives = {}

function Lives.show(self: Script, _skiff: Node, lives: number)
	for index, icon in self.node:children() do
		icon.opacity = if index <= lives then 1 else 0.2
	end
end

return Lives
