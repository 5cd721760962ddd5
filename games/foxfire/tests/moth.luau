--!strict

local duel = require("./support/duel")
local pilot = require("./support/pilot")
local stage = require("./support/stage")

local SUMMIT: TestOptions = { scene = "Summit", timeout = 150 }

-- Comes in past the last lantern, and gives the fox and the moth.
local function enterArena(): (Node, Node)
	local fox = stage.foxAt(171, 14)
	pilot.run(180)
	return fox, play.find("Moth")
end

test("the gates keep the fox in", SUMMIT, function()
	local fox = enterArena()
	play.hold("left", 1.5)
	expect(fox.x).toBeAbove(174 * 16)
end)

test("the moth cannot be hurt in flight", SUMMIT, function()
	local fox, moth = enterArena()
	play.waitUntil(function()
		return moth.doing == "volley"
	end)
	fox:teleport(moth.worldPosition.x - 16, moth.worldPosition.y)
	play.hold("attack", 0.3)
	expect(moth.health).toBe(moth.fullHealth)
end)

test("a fox that stands still faints, and wakes outside with the fight to begin again", SUMMIT, function()
	local fox = enterArena()
	play.waitUntil(function()
		return fox.hearts == 0
	end, 30)
	fox = stage.wake(fox)
	expect(fox.x).toBe(171 * 16)
	expect(play.find("Moth").visible).toBe(false)
end)

test("the moth's two phases can be beaten unhurt, and she stays beaten", SUMMIT, function()
	local fox, moth = enterArena()
	local rages, wounds = play.watch(moth, "onEnraged"), play.watch(fox, "onHeartsChanged")
	duel()
	expect({ #rages, #wounds }).toBe({ 1, 0 })
	pilot.run(195)
end, function()
	globals.Progress:resume()
	wait(1.5)
	pilot.run(195)
	expect(play.find("Moth").doing).toBe("sleep")
	expect(play.find("/Flame").visible).toBe(true)
end)
