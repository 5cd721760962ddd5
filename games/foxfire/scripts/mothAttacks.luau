--!strict
-- The moth's attacks. Each gives a warning first, and returns when it is over.
-- Places are in the arena's space, whose origin is the middle of its floor.

local effects = require("./effects")
local sounds = require("./sounds")

type Moth = {
	node: Node,
	fox: Node,
	sprite: Node,
	sting: Node,
	motes: Node,
	mark: Node,
	furious: boolean,
	doing: string,
}

local HIGH, LOW, EDGE = -100, -18, 124

local attacks = { HIGH = HIGH, LOW = LOW }

local function foxX(moth: Moth): number
	return moth.node.parent:toLocal(moth.fox.position).x
end

-- The side of the arena that the fox is not on: -1 or 1.
local function farSide(moth: Moth): number
	return if foxX(moth) > 0 then -1 else 1
end

local function warn(moth: Moth, attack: string)
	moth.doing = attack
	moth.sprite.scaleX = if foxX(moth) < moth.node.x then -1 else 1
	moth.sprite:play("charge")
	wait(if moth.furious then 0.65 else 0.85)
end

-- Only a dive stings: the moth is safe to touch while she flies about.
local function dive(moth: Moth, to: vector, seconds: number, curve: Ease)
	sounds.play("moth_dive")
	moth.sprite:play("dive")
	moth.sting.disabled = false
	tween(moth.node):to({ position = to }, seconds, curve):wait()
	moth.sting.disabled = true
end

local function shoot(moth: Moth, offset: vector, degrees: number, speed: number)
	local from, angle = moth.node.position + offset, math.rad(degrees)
	local spark = scene.spawn("components/spark.component.xml", moth.node.parent, from.x, from.y)
	spark.velocity = vector.create(math.cos(angle), math.sin(angle)) * speed
end

function attacks.flyTo(moth: Moth, place: vector)
	moth.doing = "fly"
	moth.sprite:play("hover")
	local seconds = 0.4 + vector.magnitude(place - moth.node.position) / 300
	tween(moth.node):to({ position = place }, seconds, "InOutSine"):wait()
end

-- Fans of sparks, aimed at the fox: step between them, or cut them.
function attacks.volley(moth: Moth)
	attacks.flyTo(moth, vector.create(farSide(moth) * 70, HIGH))
	for _ = 1, 2 do
		warn(moth, "volley")
		local aim = moth.fox.position - vector.create(0, 9) - moth.node.worldPosition
		local wide = if moth.furious then 2 else 1
		for index = -wide, wide do
			shoot(moth, vector.zero, math.deg(math.atan2(aim.y, aim.x)) + index * 30, 85)
		end
		sounds.play("moth_shot")
		moth.sprite:play("hover")
		wait(0.7)
	end
	wait(0.6)
end

-- A rush along the floor: jump over it.
function attacks.sweep(moth: Moth)
	local side = farSide(moth)
	attacks.flyTo(moth, vector.create(side * EDGE, LOW))
	warn(moth, "sweep")
	dive(moth, vector.create(-side * (EDGE + 12), LOW), if moth.furious then 1.25 else 1.5, "InSine")
	effects.shake(5, 0.2)
	attacks.flyTo(moth, vector.create(-side * EDGE, HIGH))
end

-- A row of sparks, let fall from above: stand in a gap.
function attacks.rain(moth: Moth)
	local side = farSide(moth)
	attacks.flyTo(moth, vector.create(side * EDGE, HIGH))
	warn(moth, "rain")
	moth.sprite:play("hover")
	for drop = 0, 5 do
		tween(moth.node):to({ x = side * EDGE * (1 - drop * 0.4) }, 0.35):wait()
		shoot(moth, vector.create(0, 12), 90, 60)
		sounds.play("moth_shot")
	end
	wait(1.2)
end

-- A drop on to the place that she marks: get out from under her. In a fury, sparks run out along the floor.
function attacks.slam(moth: Moth)
	attacks.flyTo(moth, vector.create(moth.node.x, HIGH))
	attacks.flyTo(moth, vector.create(math.clamp(foxX(moth), -EDGE, EDGE), HIGH))
	moth.mark.x, moth.mark.emitting = moth.node.x, true
	warn(moth, "slam")
	moth.sprite.rotation = 90 * moth.sprite.scaleX
	dive(moth, vector.create(moth.node.x, LOW), 0.45, "InBack")
	moth.sprite.rotation, moth.mark.emitting = 0, false

	sounds.play("land")
	effects.shake(14, 0.4)
	moth.motes:emit(20)
	for _, side in { -1, 1 } do
		effects.dust(moth.node.worldPosition + vector.create(side * 24, -LOW))
		if moth.furious then
			shoot(moth, vector.create(0, -LOW - 6), 90 - side * 90, 80)
		end
	end
end

return attacks
