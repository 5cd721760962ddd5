--!strict
-- Lights the state that the fox is in, and the arrow that it came by.

local LIT = "#ffd27a"

local StateGraph = {}

local function paint(self: Script, state: string, fill: string, ink: string)
	local pill = self.node:find(state) :: Node
	pill.lineColor, pill.endColor = fill, fill
	pill:children()[1].color = ink
end

function StateGraph.onEntered(self: Script, _brain: Node, state: string)
	paint(self, state, LIT, "#12162b")
end

function StateGraph.onExited(self: Script, _brain: Node, state: string)
	paint(self, state, "#343c6b", "#f4f1ff")
end

function StateGraph.onTransition(self: Script, _brain: Node, change: { from: string, to: string })
	local arrow = self.node:find(`{change.from}-{change.to}`) or self.node:find(`any-{change.to}`)
	tween(arrow):to({ tint = LIT }, 0):to({ tint = "#7681c0" }, 0.9, "InCubic")
end

return StateGraph
