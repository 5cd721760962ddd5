--!strict

local areas = require("../scripts/areas")
local screens = require("./support/screens")

local function hearts(): { string }
	local looks = {}
	for index, heart in play.find("Hearts"):children() do
		looks[index] = heart.animation
	end
	return looks
end

for _, area in areas do
	test(`{area.scene} announces its name, which then fades`, { scene = area.scene }, function()
		wait(1.5)
		expect(play.find("Banner").opacity).toBe(1)
		expect(game.translate(play.find("Banner"):find("Name").text:sub(2))).never.toContain("area.")
		wait(2.5)
		expect(play.find("Banner").opacity).toBe(0)
	end)

	test(`every sign of {area.scene} has words`, { scene = area.scene }, function()
		for _, sign in scene.instances("components/sign.component.xml") do
			expect(game.translate(`hint.{sign.hint}`)).never.toContain("hint.")
		end
	end)
end

test("the hearts follow the fox's", { scene = "Forest" }, function()
	play.find("Fox"):hurt(vector.zero)
	play.steps()
	expect(hearts()).toBe({ "full", "full", "empty" })
	play.find("Fox"):heal()
	play.steps()
	expect(hearts()).toBe({ "full", "full", "full" })
end)

test("a wisp is counted on the HUD and in the pause menu", { scene = "Forest" }, function()
	screens.standBy(scene.instances("components/wisp.component.xml")[1])
	expect(play.find("Wisps").text).toBe(`1/{areas[1].wisps}`)
	play.tap("pause")
	expect(play.find("Menu/Forest/Value").text).toBe(`1/{areas[1].wisps}`)
	expect(play.find("Menu/Cave/Value").text).toBe(`0/{areas[2].wisps}`)
end)

test("a sign shows its hint while the fox is near", { scene = "Forest" }, function()
	local sign = play.find("Sign")
	sign.hint = "run"
	screens.standBy(sign)
	expect(play.find("Hint").visible).toBe(true)
	expect(play.find("Words").text).toContain("Run with")
	play.find("Fox"):teleport(24, 256)
	wait(2)
	expect(play.find("Hint").visible).toBe(false)
end)

test("a hint follows the device and the language", { scene = "Summit" }, function()
	local words = play.find("Words")
	play.find("Hud"):hint("flame")
	play.steps()
	expect(words.text).toContain("Space")
	game.locale = "fr"
	play.steps()
	expect(words.text).toContain("Espace")
	play.tap("gamepad East")
	expect(words.text).toContain("(A)")
	screens.tapScreen(vector.create(640, 360))
	expect(words.text).toContain("↑")
end)

test("the boss's bar slides in, drains and goes", { scene = "Summit" }, function()
	local hud, frame = play.find("Hud"), play.find("Boss")
	local health, trail = frame:find("Health"), frame:find("Trail")
	expect(frame.screenPosition.y + frame.size.y).toBeBelow(0)
	hud:showBoss(1)
	wait(1.5)
	expect(frame.screenPosition.y).toBeAbove(0)
	hud:showBoss(0.5)
	wait(0.3)
	expect({ health.value, trail.value }).toBe({ 0.5, 1 })
	wait(1)
	expect(trail.value).toBe(0.5)
	hud:hideBoss()
	wait(1)
	expect(frame.screenPosition.y + frame.size.y).toBeBelow(0)
end)
