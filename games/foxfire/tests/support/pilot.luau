--!strict
-- Plays as a person does: it looks at the game, and presses the actions. Places are in tiles.

local TILE = 16

local pilot = {}

local held: { [string]: boolean } = {}

function pilot.fox(): Node
	return play.find("Fox")
end

function pilot.hold(action: string, down: boolean)
	if down and not held[action] then
		play.press(action)
	elseif held[action] and not down then
		play.release(action)
	end
	held[action] = down
end

-- Lets go of an action that is down, and presses one that is up: called in each step, it taps.
function pilot.mash(action: string, wanted: boolean)
	pilot.hold(action, wanted and not held[action])
end

-- Heads for an x in pixels, easing off in time to stop there. Says whether it has come.
function pilot.steer(x: number): boolean
	local fox = pilot.fox()
	local way = x - fox.x - fox.velocity.x * 0.05
	pilot.hold("left", way < -2)
	pilot.hold("right", way > 2)
	return math.abs(x - fox.x) < 4
end

function pilot.letGo()
	for action in held do
		pilot.hold(action, false)
	end
end

-- Takes steps until `act` says that it is done, cutting whatever comes within reach and turning the pages of a talk.
function pilot.repeatUntil(what: string, act: () -> boolean)
	local deadline = game.step + 20 * 60
	while not act() do
		local fox = pilot.fox()
		assert(game.step < deadline, `could not {what} in {scene.name}: the fox is at {fox.position / TILE}`)
		local sprite = fox:find("Body/Sprite")
		local corner = fox.position + vector.create(sprite.scaleX * 16 - 10, -24)
		local inReach = physics.queryRect(corner, vector.create(20, 24), 3)
		pilot.mash("attack", #inReach > 0 and sprite.animation ~= "attack")
		pilot.mash("ui_accept", fox.held and game.step % 20 == 0)
		play.steps()
	end
end

function pilot.waitFor(what: string, condition: () -> boolean)
	pilot.hold("left", false)
	pilot.hold("right", false)
	pilot.repeatUntil(what, condition)
end

function pilot.run(column: number)
	pilot.repeatUntil(`run to {column}`, function()
		return pilot.steer(column * TILE) and pilot.fox().onFloor
	end)
end

local function fallsShort(fox: Node, goal: vector): boolean
	local way, fall = goal - fox.position, fox.velocity.y
	if way.y < 0 then
		return true
	end
	local seconds = (math.sqrt(fall * fall + 2 * fox.gravity * way.y) - fall) / fox.gravity
	return math.abs(way.x) > (fox.speed + fox.wind) * seconds + 8
end

-- Steers through the air until `isDone`, with a flame jump if it would otherwise fall short.
local function fly(column: number, row: number, isDone: (fox: Node) -> boolean)
	local fox, goal = pilot.fox(), vector.create(column, row) * TILE
	pilot.repeatUntil(`reach {column}, {row}`, function()
		local flame = globals.Progress.flameJump and fox.hasFlame and fox.velocity.y > 30 and fallsShort(fox, goal)
		pilot.hold("jump", not (flame and held.jump) and (flame or held.jump == true))
		pilot.steer(goal.x)
		return isDone(fox)
	end)
	pilot.hold("jump", false)
end

local function jump()
	pilot.waitFor("stand", function()
		return pilot.fox().onFloor and pilot.fox():obeys()
	end)
	pilot.hold("jump", false)
	play.steps()
	pilot.hold("jump", true)
	play.steps(2)
end

function pilot.land(column: number, row: number)
	fly(column, row, function(fox)
		return fox.onFloor
	end)
	expect(pilot.fox().y / TILE, `the floor at column {column} of {scene.name}`).toBeNear(row, 0.5)
end

function pilot.leap(column: number, row: number)
	jump()
	pilot.land(column, row)
end

-- Comes down on a mushroom, from the ground or from the last one.
function pilot.bounce(column: number, row: number)
	if pilot.fox().onFloor then
		jump()
	end
	local start = game.step
	fly(column, row, function(fox)
		return game.step > start + 5 and fox.velocity.y < -400
	end)
end

local function enemyNear(fox: Node): Node?
	for _, enemy in scene.group("enemies") do
		local way = enemy.worldPosition - fox.position
		if math.abs(way.x) < 80 and way.y > -80 and way.y < 10 then
			return enemy
		end
	end
	return nil
end

-- Stands its ground, facing the enemy that is near, until there is none.
function pilot.fight()
	local fox = pilot.fox()
	pilot.repeatUntil("win a fight", function()
		local enemy, facing = enemyNear(fox), fox:find("Body/Sprite").scaleX
		local side = if enemy then enemy.worldPosition.x - fox.x else 0
		pilot.hold("left", side < 0 and facing > 0)
		pilot.hold("right", side > 0 and facing < 0)
		return enemy == nil
	end)
end

-- Waits for a raft to come to a place.
function pilot.awaitRaft(column: number, row: number)
	pilot.waitFor(`meet a raft at {column}`, function()
		for _, raft in scene.instances("components/raft.component.xml") do
			if vector.magnitude(raft.position / TILE - vector.create(column, row)) < 0.4 then
				return true
			end
		end
		return false
	end)
end

-- Runs on until the scene is this one.
function pilot.leave(action: "left" | "right", to: string)
	pilot.letGo()
	pilot.hold(action, true)
	play.waitUntil(function()
		return scene.name == to
	end, 15)
	pilot.letGo()
	wait(0.6)
end

return pilot
