--!strict
-- Fights the moth by its warnings alone, as a player who has learnt them does.

local pilot = require("./pilot")

-- Whether a spark would hit the fox within a second, were it to run to `x` and stand there.
local function isHit(fox: Node, x: number): boolean
	for _, spark in scene.group("sparks") do
		for time = 0, 1, 0.04 do
			local chest = vector.create(fox.x + math.clamp(x - fox.x, -90 * time, 90 * time), fox.y - 9)
			local gap = spark.worldPosition + spark.velocity * time - chest
			if spark.velocity.y > 1 and math.abs(gap.x) < 12 and math.abs(gap.y) < 15 then
				return true
			end
		end
	end
	return false
end

local function isRushedAt(fox: Node, moth: Node): boolean
	for _, spark in scene.group("sparks") do
		local way = fox.x - spark.worldPosition.x
		if spark.velocity.y < 1 and way * spark.velocity.x > 0 and math.abs(way) < 30 then
			return true
		end
	end
	return moth.doing == "sweep" and moth.sprite.animation == "dive" and math.abs(moth.worldPosition.x - fox.x) < 70
end

local function placeToBe(fox: Node, moth: Node, middle: number): number
	local mothX = moth.worldPosition.x
	if moth.doing == "slam" then
		return mothX + (if mothX < middle then 48 else -48)
	elseif moth.doing == "rest" then
		return mothX + math.sign(fox.x - mothX) * 30
	end
	for _, step in { 0, 12, -12, 24, -24, 40, -40 } do
		if not isHit(fox, fox.x + step) then
			return fox.x + step
		end
	end
	return fox.x
end

return function()
	local fox, arena, moth = pilot.fox(), play.find("Arena"), play.find("Moth")
	while moth.health > 0 do
		local health = moth.health
		pilot.repeatUntil("strike the moth", function()
			pilot.steer(placeToBe(fox, moth, arena.x))
			pilot.hold("jump", if fox.onFloor then isRushedAt(fox, moth) else fox.velocity.y < 0)
			return moth.health < health
		end)
	end
	pilot.letGo()
end
