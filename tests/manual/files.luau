--!strict

test("the global has its prop", function()
	expect(globals.GameState.lives).toBe(3)
end)
