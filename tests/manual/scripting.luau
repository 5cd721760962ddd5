--!strict

test("the hero runs at his own speed", { scene = "examples/scripting-in-luau.scene.xml" }, function()
	play.hold("right", 1)
	expect(play.find("Hero").x).toBeNear(350, 0.01)
end)

test("the purse hears the coin", { scene = "examples/events.scene.xml" }, function()
	expect(waitFor(play.find("Purse"), "onChanged")).toBe(1)
end)
