--!strict

local screens = require("./support/screens")

test("two thumbs run and jump at once", { scene = "Forest" }, function()
	local fox = play.find("Fox")
	wait(0.2)
	local start = fox.position
	play.touch(play.find("Touch"):find("Right"), 0)
	play.touch(play.find("Touch"):find("Jump"), 1)
	wait(0.3)
	expect(fox.x).toBeAbove(start.x + 15)
	expect(fox.y).toBeBelow(start.y - 40)
end)

test("a thumb slides from right to left", { scene = "Forest" }, function()
	play.touch(play.find("Touch"):find("Right"))
	wait(0.3)
	play.touch(play.find("Touch"):find("Left"))
	wait(0.3)
	expect(play.find("Fox").velocity.x).toBeBelow(-90)
end)

test("the sword's button strikes", { scene = "Forest" }, function()
	screens.tapScreen(play.find("Touch"):find("Strike"))
	expect(play.find("Fox"):find("Body/Sprite").animation).toBe("attack")
end)

test("the buttons show only while the player uses the screen", { scene = "Forest" }, function()
	wait(2)
	local button = play.find("Touch"):find("Jump")
	local bare = play.pixel(button)
	screens.tapScreen(vector.create(640, 360))
	expect(play.pixel(button)).never.toBe(bare)
	play.tap("key Q")
	expect(play.pixel(button)).toBe(bare)
end)

test("a finger pauses and resumes", { scene = "Forest" }, function()
	screens.tapScreen(play.find("Touch"):find("Pause"))
	screens.reach("Pause")
	screens.tapScreen(play.find("Resume"))
	screens.reach("Forest")
	expect(input.pressed("pause")).toBe(false)
end)

test("a tap on Ember talks, and taps on the box hear her out", { scene = "Summit" }, function()
	local box = play.find("Talk")
	screens.standBy(play.find("Owl"), -24)
	wait(2)
	screens.tapScreen(play.find("Owl"):find("Bubble"))
	expect(box.playing).toBe(true)
	for _ = 1, 6 do
		screens.tapScreen(vector.create(640, 120))
	end
	expect({ box.playing, play.find("Fox").held }).toBe({ false, false })
end)
