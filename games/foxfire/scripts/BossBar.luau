--!strict
-- The boss's health. A pale trail lags behind it, to show what the last blow took.

local BossBar = {
	props = {
		frame = prop.node("Screen/Status/Boss"),
		health = prop.node("Screen/Status/Boss/Health", "ProgressBar"),
		trail = prop.node("Screen/Status/Boss/Trail", "ProgressBar"),
	},
}
type Self = Script & typeof(BossBar.props)

local HIDDEN, SHOWN = -120, 20

-- `part` is the share of its health that is left.
function BossBar.showBoss(self: Self, part: number)
	tween(self.frame):to({ y = SHOWN }, 0.5, "OutCubic")
	tween(self.health):to({ value = part }, if part > self.health.value then 1 else 0.05)
	tween(self.trail):delay(0.5):to({ value = part }, 0.5)
end

function BossBar.hideBoss(self: Self)
	tween(self.frame):to({ y = HIDDEN }, 0.5, "InCubic")
end

return BossBar
