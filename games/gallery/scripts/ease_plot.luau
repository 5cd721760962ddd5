--!strict
-- Plots the ease that its node is named for, and tweens a coin along the curve.

local WIDTH, HEIGHT, SECONDS = 120, 64, 1.6

local EasePlot = {}

function EasePlot.ready(self: Script)
	local _axes, line, coin, caption = table.unpack(self.node:children())
	local curve: Ease = self.node.name :: Ease
	caption.text = curve
	for x = 0, WIDTH do
		line:addPoint(vector.create(x, -HEIGHT * ease(curve, x / WIDTH)))
	end
	tween(coin):to({ x = WIDTH }, SECONDS):also():to({ y = -HEIGHT }, SECONDS, curve):delay(0.6):loop()
end

return EasePlot
