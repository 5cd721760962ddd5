--!strict

test("the script starts", function()
	local hero = scene.create("Node2D"):addScript("Hero")
	play.steps(1)
	expect(hero.jump).toBe(300)
end)
