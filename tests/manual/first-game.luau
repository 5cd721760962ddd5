--!strict
-- Plays the finished game as a person would.

local function isStanding(thing: Node): boolean
	return thing.name == "Rocket" or thing:find("Sprite").visible
end

-- The highest floater or rocket that the rabbit can still come down on.
local function goal(rabbit: Node): Node?
	local apex = rabbit.y - math.min(rabbit.velocity.y, 0) ^ 2 / (2 * physics.gravity.y)
	local best: Node? = nil
	for _, thing in play.find("Tower"):children() do
		local drop = thing.y - 15 - apex
		local seconds = (math.sqrt(2 * math.max(drop, 0) * physics.gravity.y) - rabbit.velocity.y) / physics.gravity.y
		local isInReach = drop > 0 and math.abs(thing.x - rabbit.x) < rabbit.speed * seconds + 12
		if isInReach and isStanding(thing) and (best == nil or thing.y < best.y) then
			best = thing
		end
	end
	return best
end

local function steer(rabbit: Node)
	local target = goal(rabbit)
	local gap = if target then target.x - rabbit.x else 0
	play.axis("LeftX", if math.abs(gap) < 3 then 0 else math.sign(gap))
end

test("a good player climbs 50 m, and rides a rocket", function()
	local rabbit, hasRidden = play.find("Rabbit"), false
	play.waitUntil(function()
		steer(rabbit)
		hasRidden = hasRidden or rabbit:find("Trail2D") ~= nil
		return hasRidden and play.find("Score").text:find("^50 m")
	end)
	expect(#play.find("Tower"):children(), "what is left of the tower").toBeBelow(15)
end)
