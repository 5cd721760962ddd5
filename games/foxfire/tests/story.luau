--!strict

local screens = require("./support/screens")

local function meetEmber()
	screens.standBy(play.find("Owl"), -24)
end

local function askEmberIn(area: string, option: number?): string
	if scene.name ~= area then
		globals.Progress:travel(area)
		screens.reach(area)
	end
	meetEmber()
	play.tap("talk")
	return screens.hearOut(option)
end

test("Ember speaks first, once, and the fox stands still for it", { scene = "Forest" }, function()
	local fox = play.find("Fox")
	local jumps = play.watch(fox, "onJumped")
	meetEmber()
	local place = fox.position
	play.hold("right", 2)
	play.screenshot("screens/ember", { corner = vector.zero, size = vector.create(1280, 240) })
	while play.find("Talk").playing do
		play.tap("key Space")
	end
	wait(1)
	expect(fox.position).toBeNear(place, 1)
	expect(#jumps).toBe(0)
	expect({ fox.held, play.find("Talk").playing, play.find("Bubble").visible }).toBe({ false, false, true })
end)

test("she remembers a boast", { scene = "Forest" }, function()
	meetEmber()
	expect(screens.hearOut(1)).toContain("I shall remember")
	expect(askEmberIn("Cave", 2)).toContain("only of caves")
	expect(askEmberIn("Summit")).toContain("Your very words")
	expect(askEmberIn("Summit")).never.toContain("Your very words")
end)

test("she remembers a worry, in French too", { scene = "Forest", locale = "fr" }, function()
	meetEmber()
	expect(screens.hearOut(2)).toContain("Une petite grange")
	globals.Progress:gather("one")
	globals.Progress:gather("two")
	local said = askEmberIn("Summit")
	expect(said).toContain("à une grande")
	expect(said).toContain("2 feux follets")
end)

test("she notices the flame jump", { scene = "Cave" }, function()
	expect(askEmberIn("Cave")).toContain("old shrine")
	globals.Progress.flameJump = true
	expect(askEmberIn("Cave")).toContain("The flame suits you")
end)

test("a gamepad talks and chooses, and each speaker has a portrait", { scene = "Cave" }, function()
	local box = play.find("Talk")
	local ember, fox = box:find("Portraits/Ember"), box:find("Portraits/Fox")
	meetEmber()
	play.tap("gamepad North")
	expect({ ember.visible, fox.visible }).toBe({ false, true })
	screens.taps("gamepad South", "gamepad South")
	expect({ ember.visible, fox.visible }).toBe({ true, false })
	while box.pick == 0 do
		play.tap("gamepad South")
	end
	screens.taps("gamepad DpadDown", "gamepad South")
	expect(box.text).toContain("As long as you like")
end)
