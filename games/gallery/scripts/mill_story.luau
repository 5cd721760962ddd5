--!strict
-- Throws the miller's coins when the story's event key comes, and slows time on request.

local MillStory = {}

local function throwCoin(delay: number)
	local coin = scene.create("Sprite", nil, { texture = "art/ferry_coin.png", x = 416, y = 540, groups = "coins" })
	coin.scale = vector.zero
	tween(coin)
		:delay(delay)
		:to({ x = 270 }, 0.7)
		:also()
		:to({ y = 400, scale = vector.create(3, 3) }, 0.35, "OutQuad")
		:also(0.35)
		:to({ y = 520 }, 0.35, "InQuad")
		:to({ opacity = 0 }, 0.1)
		:call(function()
			coin:remove()
		end)
end

function MillStory.pay(_self: Script)
	for turn = 0, 4 do
		throwCoin(turn * 0.15)
	end
end

function MillStory.update(_self: Script)
	game.timeScale = if input.pressed("use") then 0.25 else 1
end

function MillStory.destroy(_self: Script)
	game.timeScale = 1
end

return MillStory
