--!strict
-- `playfield test` runs this with no window. Any error of a script or a file fails it too.

test("the game starts, and plays for a second", function()
	wait(1)
	expect(scene.name).toBe("Main")
	expect(play.hasQuit()).toBe(false)
end)
