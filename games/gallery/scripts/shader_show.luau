--!strict
-- Moves the parameters of each toadstool's shader. They take turns at being startled.

-- How each shader shows a startle, which falls from 1 to 0.
local SHOWS: { [string]: (node: Node, startle: number) -> () } = {
	HitFlash = function(node, startle)
		node:setShaderParam("amount", startle)
	end,
	Outline = function(node, startle)
		node:setShaderParam("width", 1 + math.round(startle))
		node:setShaderParam("outlineColor", color.mix("#ffd27a", "#6fe0c8", startle))
	end,
	Dissolve = function(node, startle)
		node:setShaderParam("amount", math.max(startle, 0.32 + 0.22 * math.sin(game.time * 1.4)))
	end,
	PaletteSwap = function(node, startle)
		local cap = color.mix("#5aa9f0", "#ffd27a", startle)
		node:setShaderParam("to1", cap)
		node:setShaderParam("to2", color.mix(cap, "#1f2547", 0.4))
		node:setShaderParam("to3", color.mix(cap, "#f4f1ff", 0.5))
	end,
	Jelly = function(node, startle)
		node:setShaderParam("sway", 1.5 + 2.5 * startle)
	end,
	Hologram = function(node, startle)
		node:setShaderParam("glitch", startle)
	end,
}

local ShaderShow = { props = { secondsBetween = 0.6, secondsToCalm = 0.8 } }
type Self = Script & typeof(ShaderShow.props) & { startles: { number }, floor: number }

function ShaderShow.ready(self: Self)
	local toadstools, turn = self.node:children(), 0
	self.startles, self.floor = table.create(#toadstools, 0), toadstools[1].y
	self:every(self.secondsBetween, function()
		turn = turn % #toadstools + 1
		self.startles[turn] = 1
	end)
end

function ShaderShow.update(self: Self, dt: number)
	for index, toadstool in self.node:children() do
		local startle = math.max(self.startles[index] - dt / self.secondsToCalm, 0)
		local isPointedAt = vector.magnitude(input.mousePosition() - toadstool.position) < 72
		if input.justPressed("use") or isPointedAt and startle == 0 then
			startle = 1
		end
		self.startles[index] = startle
		toadstool.y = self.floor - 36 * math.sin(math.pi * math.max(2 * startle - 1, 0))
		SHOWS[toadstool.name](toadstool, startle)
	end
end

return ShaderShow
