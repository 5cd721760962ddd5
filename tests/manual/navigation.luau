--!strict

test("the mouse gets the cheese", { scene = "examples/navigation.scene.xml" }, function()
	waitFor(play.find("Cheese"), "onExit")
	expect(play.find("Mouse").position).toBeNear(vector.create(300, 200), 5)
end)
