--!strict
-- The type of the files in data/: what a target can take, and what it leaves.

return {
	props = {
		health = prop.int(1, 1),
		points = prop.int(0),
		blast = prop.enum({ "small", "big" }),
		drops = prop.component(),
		dropCount = prop.int(1),
		dropChance = prop.number(1, 0, 1),
	},
}
