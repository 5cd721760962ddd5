--!strict
-- The playing field, and what touches what on it. Everything there is a circle.

local field = { width = 320, height = 180 }

-- The first node of a group that overlaps a circle.
function field.touching(group: string, center: vector, radius: number): Node?
	for _, other in scene.group(group) do
		if not other.leaving and other.x < field.width and vector.magnitude(other.position - center) < radius + other.radius then
			return other
		end
	end
	return nil
end

-- Plays a sound from the side of the field that a node is on.
function field.sound(node: Node, path: string)
	audio.play(path, { pan = (node.x / field.width - 0.5) * 1.2 })
end

function field.explode(node: Node, size: string)
	field.sound(node, if size == "big" then "sounds/blast_big.ogg" else "sounds/blast_small.wav")
	scene.spawn("components/blast.component.xml", nil, node.x, node.y):play(size)
end

return field
