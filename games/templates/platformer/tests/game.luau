--!strict
-- `playfield test` runs this with no window. It presses actions as a player would.

test("the player jumps onto the mound, and picks up its coin", function()
	local coins = #scene.group("coins")
	wait(0.2)
	play.press("right")
	wait(0.2)
	play.hold("jump", 0.05)
	wait(0.5)
	expect(play.find("Player").onFloor).toBe(true)
	expect(#scene.group("coins")).toBe(coins - 1)
end)
