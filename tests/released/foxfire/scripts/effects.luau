--!strict

local effects = {}

-- Plays one of the tags of burst.aseprite at a point of the world.
function effects.burst(tag: "sparkle" | "puff", at: vector)
	scene.spawn("components/burst.component.xml", nil, at.x, at.y):play(tag)
end

return effects
