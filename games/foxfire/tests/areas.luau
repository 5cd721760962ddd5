--!strict

local areas = require("../scripts/areas")
local pilot = require("./support/pilot")
local route = require("./support/route")
local stage = require("./support/stage")

for _, area in areas do
	test(`{area.scene} has as many wisps as the HUD says`, { scene = area.scene }, function()
		expect(stage.count("wisp")).toBe(area.wisps)
	end)
end

test("a false wall fades while the fox is behind it", { scene = "Forest" }, function()
	local cover = play.find("Cover")
	stage.foxAt(164, 11)
	pilot.run(157)
	expect(cover.opacity).toBe(0)
	pilot.run(166)
	expect(cover.opacity).toBe(1)
end)

test("the shrine gives the flame jump, and is then empty", { scene = "Cave" }, function()
	stage.foxAt(151, 27)
	pilot.run(158)
	expect(globals.Progress.flameJump).toBe(true)
	expect(play.find("Shrine"):find("Sprite").animation).toBe("empty")
end)

test("the way back from the summit passes the last two wisps", { scene = "Summit", timeout = 200 }, function()
	globals.Progress.flameJump = true
	pilot.leave("left", "Cave")
	route.caveBack()
	expect(globals.Progress:hasGathered("312,80")).toBe(true)
	pilot.leave("left", "Forest")
	pilot.run(202)
	pilot.leap(198.5, 2)
	expect(globals.Progress:countWisps("Forest")).toBe(1)

	-- What was gathered stays so.
	pilot.leave("right", "Cave")
	expect(stage.count("wisp") + globals.Progress:countWisps("Cave")).toBe(areas[2].wisps)
end)
