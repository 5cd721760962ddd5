--!strict
-- What makes a blow or a landing felt.

local effects = {}

-- Plays one of the tags of burst.aseprite at a point of the world.
function effects.burst(tag: "sparkle" | "puff", at: vector)
	scene.spawn("components/burst.component.xml", nil, at.x, at.y):play(tag)
end

function effects.dust(at: vector)
	scene.spawn("components/dust.component.xml", nil, at.x, at.y)
end

function effects.shake(strength: number, seconds: number)
	if scene.camera and globals.Settings.shake then
		scene.camera:shake(strength, seconds)
	end
end

-- Stops time for a moment and shakes the picture. A sword's cut has a weight of 1.
function effects.impact(weight: number)
	game.hitStop(0.05 * weight)
	effects.shake(6 * weight, 0.15 * weight)
end

-- Widens a node by this part, or narrows it for a negative one, and lets it spring back.
function effects.squash(node: Node, part: number)
	node.scale = vector.create(1 + part, 1 - part)
	tween(node):to({ scale = vector.create(1, 1) }, 0.2, "OutQuad")
end

return effects
