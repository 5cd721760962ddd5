--!strict
-- Presses things at random all over the game. Any error that the game reports fails the test.

local areas = require("../scripts/areas")

local MINUTES = 1
local CONTROLS = {
	"left", "right", "right", "down", "jump", "jump", "attack", "attack", "talk", "pause",
	"key Enter", "key Up", "key Down", "gamepad South", "gamepad East", "axis LeftX 1",
}

local held: { [string]: boolean } = {}

local function pick<T>(items: { T }): T
	return items[math.random(#items)]
end

local function fumble()
	local control = pick(CONTROLS)
	held[control] = not held[control]
	if held[control] then play.press(control) else play.release(control) end
	if math.random(40) == 1 then
		play.touch(vector.create(math.random(1280), math.random(720)))
	elseif math.random(10) == 1 then
		play.lift()
	end
	play.steps(math.random(12))
end

-- Chance alone would never leave the first few screens.
local function jumpAhead()
	local fox, places = scene.group("fox")[1], scene.group(pick({ "wisps", "enemies" }))
	if math.random(4) == 1 then
		globals.Progress:travel(areas[math.random(#areas)].scene)
	elseif fox and #places > 0 then
		local place = pick(places).worldPosition
		fox:teleport(place.x, place.y - 8)
	end
end

test("random input breaks nothing", { timeout = MINUTES * 60 + 10 }, function()
	local seen: { [string]: boolean } = {}
	while game.step < MINUTES * 60 * 60 do
		seen[scene.name] = true
		if scene.name == "Title" then
			-- That button would end the test.
			play.find("Quit").disabled = true
		end
		if math.random(20) == 1 and not game.nextScene then
			jumpAhead()
		end
		fumble()
	end
	expect(seen.Forest or seen.Cave or seen.Summit).toBe(true)
	expect(seen.Pause).toBe(true)
end)
