--!strict

local view = {}

-- Whether a point of the world is on screen, or within `margin` pixels of it.
function view.shows(point: vector, margin: number): boolean
	local at = scene.toScreen(point)
	return at.x >= -margin and at.y >= -margin and at.x <= game.width + margin and at.y <= game.height + margin
end

return view
