--!strict

local FLOW: TestOptions = { scene = "Flow" }
local COVER = "#0b0d1c"
local PLACES = {
	{ name = "left", at = vector.create(2, 360) },
	{ name = "right", at = vector.create(1277, 360) },
	{ name = "top", at = vector.create(640, 2) },
	{ name = "bottom", at = vector.create(640, 717) },
	{ name = "middle", at = vector.create(640, 360) },
}

-- Walks from the bell to a door, counted from 1, and goes in.
local function enter(door: number)
	play.hold("right", (19 * door - 10) / 60)
	play.steps(150 - game.step)
	play.tap("up")
end

-- What each door's transition has covered, part of the way through.
for door, expected in { "", "right", "left", "bottom", "top", "left right top bottom" } do
	test(`door {door} leads from night to dawn behind its own transition`, FLOW, function()
		enter(door)
		play.steps(if door == 6 then 17 else 7)
		local covered: { string } = {}
		for _, place in PLACES do
			if play.pixel(place.at) == COVER then
				table.insert(covered, place.name)
			end
		end
		expect(table.concat(covered, " ")).toBe(expected)
		expect(play.find("Garden").texture).toBe("art/gate_night.png")
		play.steps(50)
		expect(play.find("Garden").texture).toBe("art/gate_dawn.png")
		expect(play.find("Fox").worldPosition.x).toBe(108 + 152 * door)
	end)
end

test("the last door goes by the loading scene, whose bar fills", FLOW, function()
	enter(7)
	local shown: { number } = {}
	for _ = 1, 120 do
		if scene.name == "FlowLoading" then
			table.insert(shown, play.find("Bar").filled :: number)
		end
		play.steps()
	end
	expect({ shown[1], shown[#shown] }).toBe({ 0, 1 })
	expect(play.find("Garden").texture).toBe("art/gate_dawn.png")
end)

test("a strike stops time for a moment, and down slows it until the scene is left", FLOW, function()
	play.press("key Space")
	local percentages: { number } = {}
	for step = 1, 80 do
		if step == 70 then
			play.press("down")
		end
		local before = game.time
		play.steps()
		local percentage = math.round((game.time - before) * 60 * 100)
		if percentage ~= percentages[#percentages] then
			table.insert(percentages, percentage)
		end
	end
	expect(percentages).toBe({ 100, 0, 100, 20 })
	expect(play.find("Purse").text).toBe("1")
	game.switchScene("Lighting")
	wait(1.5)
	expect(game.timeScale).toBe(1)
end)

test("loading brings back the coins and the place of the save", FLOW, function()
	play.tap("key F9")
	expect(play.find("Note").text).toBe("Nothing has been saved yet")
	local start = play.find("Fox").worldPosition
	play.hold("key Space", 1)
	play.tap("key F5")
	play.hold("key Space", 1)
	play.hold("right", 0.3)
	expect(play.find("Purse").text).toBe("2")
	expect(play.find("Fox").worldPosition).never.toBe(start)
	play.hold("key F9", 1)
	expect(play.find("Purse").text).toBe("1")
	expect(play.find("Fox").worldPosition).toBe(start)
end)
