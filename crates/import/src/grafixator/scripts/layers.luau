--!strict
-- What each collision layer holds.

return {
	tiles = 1,
	-- Collision objects, static bodies and moving platforms.
	obstacles = 2,
	looseBodies = 3,
	heroBody = 4,
	-- The rest are boxes that block nothing.
	hero = 5,
	destructibles = 6,
	pickups = 7,
}
