--!strict
-- The areas in the order of the climb: each one's scene, and how many wisps it hides.

export type Area = { scene: string, wisps: number }

local areas: { Area } = {
	{ scene = "Forest", wisps = 20 },
	{ scene = "Cave", wisps = 22 },
	{ scene = "Summit", wisps = 18 },
}

return areas
