--!strict

local duel = require("./support/duel")
local pilot = require("./support/pilot")
local route = require("./support/route")

local function wispsLeft(): { vector }
	local places = {}
	for _, wisp in scene.group("wisps") do
		table.insert(places, wisp.worldPosition / 16)
	end
	return places
end

test("the game plays from its title to its ending, by input alone", { timeout = 600 }, function()
	expect(scene.name).toBe("Title")
	wait(1)
	play.tap("key Enter")
	play.waitUntil(function()
		return scene.name == "Forest"
	end, 3)

	route.forest()
	-- One wisp here and one in the cave wait for a return with the flame jump.
	expect(wispsLeft()).toBe({ vector.create(198.5, 19 / 16) })
	pilot.leave("right", "Cave")
	route.cave()
	expect(wispsLeft()).toBe({ vector.create(19.5, 5) })
	pilot.leave("right", "Summit")
	route.summit()
	expect(wispsLeft()).toBe({})

	pilot.run(180)
	duel()
	pilot.run(195)
	pilot.leap(197, 13)
	pilot.leap(201, 11)
	pilot.leave("right", "Ending")
	expect({ globals.Progress:countWisps() }).toBe({ 58, 60 })
	expect(globals.Progress.falls).toBe(0)
end)

test("the demo's recording crosses the bridge and rides the raft, unhurt", { recording = "demo.input" }, function()
	play.waitUntil(function()
		return scene.name == "Forest"
	end)
	local fox = play.find("Fox")
	local wounds = play.watch(fox, "onHeartsChanged")
	for _, floor in { "Plank1", "Plank8", "Crate", "Raft" } do
		play.waitUntil(function()
			return fox.floorBody and fox.floorBody.name == floor
		end)
	end
	play.finishRecording()
	-- It ends in the air, over the first island, where whoever takes over will land.
	expect(fox.onFloor).toBe(false)
	wait(1)
	expect(fox.position / 16).toBeNear(vector.create(128, 10), 0.5)
	expect(#wounds).toBe(0)
end)
