--!strict
-- Sets a test up anywhere in an area.

local stage = {}

-- Stands the fox at a column and a row, and gives it.
function stage.foxAt(column: number, row: number): Node
	local fox = play.find("Fox")
	fox:teleport(column * 16, row * 16)
	play.steps(5)
	return fox
end

function stage.count(component: string): number
	return #scene.instances(`components/{component}.component.xml`)
end

-- Waits for the area to be built afresh, as it is when the fox has fainted, and gives the new fox.
function stage.wake(fox: Node): Node
	play.waitUntil(function()
		return not fox:isAlive()
	end, 5)
	play.steps(5)
	return play.find("Fox")
end

return stage
