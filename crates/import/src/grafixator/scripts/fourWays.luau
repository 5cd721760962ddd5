--!strict
-- Gives the direction that the player holds: one of four, or zero.

return function(): vector
	local across = math.sign(input.axis("left", "right"))
	local down = math.sign(input.axis("up", "down"))
	return if across ~= 0 then vector.create(across, 0) else vector.create(0, down)
end
