--!strict

test("the button rebinds the jump", { scene = "examples/rebinding.scene.xml" }, function()
	play.click(play.find("JumpKey"))
	play.tap("key J")
	expect(play.find("JumpKey").text).toBe("J")
end)
