--!strict

local stage = require("./support/stage")

local FOREST: TestOptions = { scene = "Forest" }
-- The ground where the fox starts, and the top of the cliff before the raft.
local MEADOW, CLIFF = vector.create(4.5, 16), vector.create(77.5, 10)

local function standingAt(ground: vector): Node
	return stage.foxAt(ground.x, ground.y)
end

-- How many pixels above the ground the fox gets in half a second.
local function rise(fox: Node, ground: vector): number
	local top = fox.y
	for _ = 1, 30 do
		play.steps()
		top = math.min(top, fox.y)
	end
	return ground.y * 16 - top
end

test("a tap on jump is a hop", FOREST, function()
	local fox = standingAt(MEADOW)
	play.hold("jump", 2 / 60)
	expect(rise(fox, MEADOW)).toBeBetween(10, 20)
end)

test("holding jump goes higher", FOREST, function()
	local fox = standingAt(MEADOW)
	play.press("jump")
	expect(rise(fox, MEADOW)).toBeBetween(52, 60)
end)

local function jumpAfterTheLedge(steps: number): number
	local fox = standingAt(CLIFF)
	-- The raft would be a floor.
	play.find("Raft"):remove()
	play.press("right")
	play.waitUntil(function()
		return not fox.onFloor
	end)
	play.steps(steps - 1)
	play.press("jump")
	return rise(fox, CLIFF)
end

test("a jump works just after running off a ledge", FOREST, function()
	expect(jumpAfterTheLedge(4)).toBeAbove(40)
end)

test("a jump does not work long after it", FOREST, function()
	expect(jumpAfterTheLedge(10)).toBeBelow(1)
end)

local function jumpBeforeLanding(height: number): number
	local fox, floor = stage.foxAt(MEADOW.x, MEADOW.y - 4), MEADOW.y * 16
	play.waitUntil(function()
		return fox.y > floor - height
	end)
	play.press("jump")
	play.waitUntil(function()
		return fox.y > floor - 0.5
	end)
	return rise(fox, MEADOW)
end

test("a jump pressed just before landing is kept", FOREST, function()
	expect(jumpBeforeLanding(20)).toBeAbove(50)
end)

test("a jump pressed long before it is forgotten", FOREST, function()
	expect(jumpBeforeLanding(52)).toBeBelow(1)
end)

local function jumpTimes(count: number): number
	local fox = standingAt(MEADOW)
	for _ = 2, count do
		play.hold("jump", 0.33)
	end
	play.press("jump")
	return rise(fox, MEADOW)
end

test("there is no second jump before the shrine", FOREST, function()
	expect(jumpTimes(2)).toBeBelow(60)
end)

test("the flame jump clears six tiles, and comes once in a leap", FOREST, function()
	globals.Progress.flameJump = true
	expect(jumpTimes(3)).toBeBetween(96, 110)
end)

test("a mushroom throws the fox six tiles high with no button held", { scene = "Cave" }, function()
	local ground = vector.create(49, 12)
	expect(rise(standingAt(ground), ground)).toBeBetween(96, 115)
end)

test("down drops through a ledge", FOREST, function()
	local fox = stage.foxAt(65.5, 11)
	play.hold("down", 0.5)
	expect(fox.y).toBeNear(14 * 16, 0.1)
end)

test("jumping up the side of a crate leaves it where it is", FOREST, function()
	local fox = stage.foxAt(66.9, 14)
	play.press("right")
	wait(2)
	play.hold("jump", 14 / 60)
	wait(1)
	-- It was pushed against the cliff, and the fox is on top.
	expect(fox.position).toBeNear(vector.create(1163, 204), 0.7)
end)

test("a gust pushes the fox back in the air, but not on the ground", { scene = "Summit" }, function()
	local fox = stage.foxAt(76.5, 20)
	play.waitUntil(function()
		return play.find("Wind").strength == 1
	end)
	wait(0.3)
	expect(fox.x).toBe(76.5 * 16)
	play.hold("jump", 0.8)
	expect(76.5 * 16 - fox.x).toBeBetween(16, 32)
end)
