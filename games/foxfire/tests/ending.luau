--!strict

local areas = require("../scripts/areas")
local screens = require("./support/screens")

local function waitForTheFarewell()
	play.waitUntil(function()
		return screens.focus() == "Leave"
	end, 10)
	wait(1)
end

local function roughJourney()
	local progress = globals.Progress
	progress.wisps.Cave = { one = true, two = true }
	progress.falls, progress.seconds = 7, 605.8
end

local function perfectJourney()
	for _, area in areas do
		for index = 1, area.wisps do
			globals.Progress.wisps[area.scene][tostring(index)] = true
		end
	end
end

test("the ending adds up the journey, and leads to the title", { scene = "Ending", setup = roughJourney }, function()
	expect(screens.hearOut()).toContain("as often as you fell")
	waitForTheFarewell()
	expect(play.find("Results/Wisps/Value").text:sub(1, 2)).toBe("2/")
	expect(play.find("Results/Falls/Value").text).toBe("7")
	expect(play.find("Results/Time/Value").text).toBe("10:05")
	expect(play.find("Verdict").text).toBe("@ending.some")
	play.screenshot("screens/ending")
	play.tap("gamepad South")
	screens.reach("Title")
end)

test("it notices a perfect one", { scene = "Ending", setup = perfectJourney }, function()
	expect(screens.hearOut()).toContain("not one tumble")
	waitForTheFarewell()
	expect(play.find("Verdict").text).toBe("@ending.all")
end)
