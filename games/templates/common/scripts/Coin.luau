--!strict
-- Something to pick up.

local Coin = { props = { sprite = prop.node("Sprite") } }
type Self = Script & typeof(Coin.props)

-- The <listener> in coin.component.xml calls this.
function Coin.onTouch(self: Self)
	if not self.node:isInGroup("coins") then
		return
	end
	self.node:removeFromGroup("coins")
	audio.play("sounds/coin.wav")
	self.sprite:play("sparkle")
	-- A handler may wait, and the game plays on meanwhile.
	waitFor(self.sprite, "animation.onAnimationEnded")
	self.node:remove()
end

return Coin
