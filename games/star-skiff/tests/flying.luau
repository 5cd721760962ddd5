--!strict

local PLAY: TestOptions = { scene = "Play" }

local function spawnAt(component: string, place: vector): Node
	return scene.spawn(`components/{component}.component.xml`, nil, place.x, place.y)
end

test("the recording reaches the second wave with a good score", { recording = "demo.input" }, function()
	play.finishRecording()
	expect(play.find("Banner").text).toBe("Wave 2")
	expect(globals.Score.points).toBeAbove(1000)
end)

test("the skiff stays on the screen", PLAY, function()
	play.press("left")
	play.press("up")
	wait(1.5)
	expect(play.find("Skiff").position).toBe(vector.create(16, 8))
end)

test("a stick steers gently", PLAY, function()
	play.axis("LeftX", 0.625)
	wait(1)
	expect(play.find("Skiff").x).toBeNear(48 + 105 / 2, 0.01)
end)

test("a gem is worth 100 points", PLAY, function()
	spawnAt("gem", play.find("Skiff").position)
	play.steps(3)
	expect(play.find("Hud/Score").text).toBe("100")
end)

test("a crash costs a life, and shields the skiff for a while", PLAY, function()
	local skiff = play.find("Skiff")
	local crashes = play.watch(skiff, "onLivesChanged")
	for _ = 1, 2 do
		spawnAt("rock", skiff.position)
		wait(0.25)
	end
	expect(#crashes).toBe(1)
	expect(skiff.lives).toBe(2)
	expect(play.find("Hud/Lives/Third").opacity).toBe(0.2)
end)

test("the last life ends the game, and the best score is kept", PLAY, function()
	local skiff = play.find("Skiff")
	skiff.lives = 1
	globals.Score:add(250)
	spawnAt("rock", skiff.position)
	waitFor(skiff, "onWrecked")
	wait(2)
	expect(scene.name).toBe("GameOver")
	play.tap("ui_accept")
	expect(scene.name).toBe("Play")
	expect({ globals.Score.points, globals.Score.best }).toBe({ 0, 250 })
end)
