--!strict

test("the word walks", function()
	play.hold("right", 0.5)
	expect(play.find("Hero").x).toBe(440)
end)
