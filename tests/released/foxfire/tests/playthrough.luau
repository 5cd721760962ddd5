--!strict

local forest = require("./forest")

test("the fox starts in the meadow, with the beacon dark", function()
	expect({ forest.count("wisp"), forest.count("beetle"), forest.count("bramble") }).toBe({ 14, 2, 1 })
	expect(assert(play.find("Beacon"):find("Sprite")).animation).toBe("dark")
	wait(0.5)
	play.screenshot("meadow")
end)

test("the recording plays to the beacon", { recording = "demo.input" }, function()
	local fox = play.find("Fox")
	for _, floor in { "Plank1", "Plank8", "Crate", "Raft" } do
		play.waitUntil(function()
			return fox.floorBody and fox.floorBody.name == floor
		end)
	end
	play.finishRecording()
	wait(1)
	-- The wisp on the rock is left for people to find.
	expect({ forest.count("wisp"), forest.count("beetle"), forest.count("bramble") }).toBe({ 1, 0, 0 })
	expect(play.find("Hud/Wisps").text).toBe("13 / 14")
	expect(forest.fullHearts()).toBe(3)
	expect(assert(play.find("Beacon"):find("Sprite")).animation).toBe("lit")
	expect(play.find("Banner").text).toBe("The beacon is lit")
end)

test("the last wisp is a leap from the top ledge", function()
	forest.foxAt(600, 160)
	play.steps(5)
	play.press("left")
	play.steps(25)
	play.press("jump")
	play.steps(50)
	play.release("left")
	play.steps(20)
	expect(play.find("Hud/Wisps").text).toBe("1 / 14")
end)
