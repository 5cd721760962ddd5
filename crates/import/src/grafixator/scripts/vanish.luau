--!strict
-- Removes a node, and leaves the component `burst` in its place unless that is empty.

return function(node: Node, burst: string)
	if burst ~= "" then
		scene.spawn(burst, nil, node.worldPosition.x, node.worldPosition.y)
	end
	node:remove()
end
