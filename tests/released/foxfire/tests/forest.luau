--!strict
-- What the tests of the forest share.

local forest = {}

-- Puts the fox somewhere, and gives it.
function forest.foxAt(x: number, y: number): Node
	local fox = play.find("Fox")
	fox:teleport(x, y)
	return fox
end

function forest.count(component: string): number
	return #scene.instances(`components/{component}.component.xml`)
end

function forest.fullHearts(): number
	local full = 0
	for _, heart in play.find("Hud/Hearts"):children() do
		full += if heart.animation == "full" then 1 else 0
	end
	return full
end

return forest
