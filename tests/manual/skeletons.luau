--!strict

test("the arm reaches the apple", { scene = "examples/skeletons.scene.xml" }, function()
	expect(play.find("Lower").tipPosition).toBeNear(play.find("Apple").position, 0.01)
end)
