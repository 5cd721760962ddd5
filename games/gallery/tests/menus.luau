--!strict

local WITHOUT_CARDS = { "Title", "Options", "Pause", "FlowLoading" }
local USE_KEY = "Menu/Columns/Bindings/use/Key"

-- Taps each key or gamepad button, and gives the scene that the game is in once it has settled.
local function tap(device: string, names: string): string
	for _, name in string.split(names, " ") do
		play.tap(`{device} {name}`)
		play.steps(2)
	end
	if game.nextScene then
		wait(0.7)
	end
	return scene.name
end

local function click(control: string)
	play.click(play.find(control))
	play.steps(2)
end

local function focused(): string
	return assert(ui.focused()).name
end

test("the title leads to every scene, and each one's pause menu leads back", { timeout = 120 }, function()
	play.steps()
	for _, name in game.scenes() do
		if not table.find(WITHOUT_CARDS, name) then
			expect(focused()).toBe(name)
			expect(tap("key", "Enter")).toBe(name)
			expect(tap("key", "Escape"), `over {name}`).toBe("Pause")
			expect(tap("key", "Down Down Down Enter")).toBe("Title")
			tap("key", "Tab")
		end
	end
	expect(focused()).toBe("Options")
	tap("key", "Right")
	play.tap("key Enter")
	expect(play.hasQuit()).toBe(true)
end)

test("a gamepad pauses a scene, opens the options over it and resumes", function()
	expect(tap("gamepad", "Start")).toBe("Title")
	expect(tap("gamepad", "DpadRight South")).toBe("Fonts")
	local sign = play.find("Sign")
	expect(tap("gamepad", "Start")).toBe("Pause")
	local pausedAt = sign.rotation
	expect(tap("gamepad", "DpadDown DpadDown South")).toBe("Options")
	expect(tap("gamepad", "East")).toBe("Pause")
	expect(sign.rotation).toBe(pausedAt)
	expect(tap("gamepad", "Start")).toBe("Fonts")
	expect(sign.rotation).never.toBe(pausedAt)
end)

local function expectChosenSettings()
	expect({ audio.busVolume("Master"), audio.busVolume("Music") }).toBe({ 0.9, 0.85 })
	expect(game.locale).toBe("fr")
	expect(input.bindings("use")[1]).toBe("key E")
end

test("the options take hold at once, and are there in the next run", function()
	click("Options")
	tap("key", "Left Left Down Right Down Down Enter")
	click(USE_KEY)
	expect(tap("key", "Escape"), "Escape only ends the wait").toBe("Options")
	tap("key", "Enter E")
	expectChosenSettings()
	expect(play.find(USE_KEY).text).toBe("E")
	expect(tap("key", "Escape")).toBe("Title")
end, function()
	expectChosenSettings()
	click("Options")
	click("Reset")
end, function()
	expect(input.bindings("use")[1]).toBe("key Space")
end)

test("the controls send a traveller to the river, in any theme", { scene = "Controls" }, function()
	tap("key", "Tab")
	play.type("Ada")
	play.steps()
	expect(tap("key", "Enter Escape"), "Escape only leaves the field").toBe("Controls")
	wait(5)
	expect(play.find("Entry").text).toBe("At last Ada reaches the river.")
	local fills: { [string]: string } = { night = "#6fe0c8", timber = "#e8566b", plain = "#5ac878" }
	for theme, fill in fills do
		click(theme)
		expect(play.pixel(play.find("Journey").worldPosition + vector.create(20, 14)), theme).toBe(fill)
	end
end)
