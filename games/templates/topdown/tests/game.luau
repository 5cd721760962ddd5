--!strict
-- `playfield test` runs this with no window. It presses actions as a player would.

test("the player walks to the pond, and picks up a coin", function()
	local coins = #scene.group("coins")
	play.hold("left", 0.6)
	play.hold("up", 0.3)
	expect(#scene.group("coins")).toBe(coins - 1)
end)
