--!strict

local forest = require("./forest")

-- The ground where the fox starts, and the top of the cliff before the raft.
local MEADOW, CLIFF = vector.create(72, 256), vector.create(1240, 160)

-- How far above the ground the fox gets in half a second.
local function rise(fox: Node, ground: vector): number
	local top = fox.y
	for _ = 1, 30 do
		play.steps()
		top = math.min(top, fox.y)
	end
	return ground.y - top
end

local function standingAt(ground: vector): Node
	local fox = forest.foxAt(ground.x, ground.y)
	play.steps(5)
	return fox
end

test("a tap on jump is a hop", function()
	local fox = standingAt(MEADOW)
	play.hold("jump", 2 / 60)
	expect(rise(fox, MEADOW)).toBeBetween(10, 20)
end)

test("holding jump goes higher", function()
	local fox = standingAt(MEADOW)
	play.press("jump")
	expect(rise(fox, MEADOW)).toBeBetween(52, 60)
end)

local function jumpAfterTheLedge(steps: number): number
	local fox = standingAt(CLIFF)
	play.press("right")
	play.waitUntil(function()
		return not fox.onFloor
	end)
	play.steps(steps - 1)
	play.press("jump")
	return rise(fox, CLIFF)
end

test("a jump works just after running off a ledge", function()
	expect(jumpAfterTheLedge(4)).toBeAbove(40)
end)

test("a jump does not work long after it", function()
	expect(jumpAfterTheLedge(10)).toBeBelow(1)
end)

local function jumpBeforeLanding(height: number): number
	local fox = forest.foxAt(MEADOW.x, MEADOW.y - 60)
	play.waitUntil(function()
		return fox.y > MEADOW.y - height
	end)
	play.press("jump")
	play.waitUntil(function()
		return fox.y > MEADOW.y - 0.5
	end)
	return rise(fox, MEADOW)
end

test("a jump pressed just before landing is kept", function()
	expect(jumpBeforeLanding(20)).toBeAbove(50)
end)

test("a jump pressed long before it is forgotten", function()
	expect(jumpBeforeLanding(52)).toBeBelow(1)
end)

test("jumping up the side of a crate leaves it where it is", function()
	local fox = forest.foxAt(1070, 224)
	play.press("right")
	wait(2)
	play.hold("jump", 14 / 60)
	wait(1)
	-- It was pushed against the cliff, and the fox is on top.
	expect(fox.position).toBeNear(vector.create(1163, 204), 0.7)
end)
