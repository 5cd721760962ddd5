--!strict

test("the fox calls at the mill, and is paid in tweened coins", { scene = "Animator" }, function()
	wait(1)
	expect(play.find("Fox").animation).toBe("run")
	expect(play.find("Sails").rotation).toBeNear(30)
	expect(play.find("Timeline").value).toBeNear(1)
	play.steps(130)
	expect(play.find("Door").scaleX).toBeBelow(0.3)
	expect(#scene.group("coins")).toBeAbove(0)
	expect(play.find("Miller"):shaderParam("amount")).toBe(0)
	play.steps(200)
	expect(scene.group("coins")).toBe({})
end)

test("holding a key slows the mill to a quarter", { scene = "Animator" }, function()
	play.steps(29)
	play.press("use")
	play.steps(61)
	expect(play.find("Sails").rotation).toBeNear(15 + 30 / 4)
end)

test("the fox goes through every state, and the graph shows which", { scene = "StateMachine" }, function()
	local seen: { [string]: boolean } = {}
	for _ = 1, 600 do
		local state: string = play.find("Brain").state
		expect(play.find("Fox").animation).toBe(state)
		expect(play.find(`Graph/{state}`).lineColor).toBe("#ffd27a")
		seen[state] = true
		play.steps()
	end
	expect(seen).toBe({ attack = true, fall = true, hurt = true, idle = true, jump = true, run = true })
end)

test("a key takes the fox through a jump", { scene = "StateMachine" }, function()
	local brain = play.find("Brain")
	play.steps(4)
	play.tap("up")
	for _, state in { "jump", "fall", "idle" } do
		play.waitUntil(function()
			return brain.state == state
		end, 1)
	end
end)

test("the octopus and the crab reach for the fish", { scene = "Skeleton" }, function()
	play.mouse(vector.create(820, 430))
	wait(2)
	expect(play.find("Fish").worldPosition).toBeNear(vector.create(820, 430), 1)
	expect(play.find("TentacleReach").distance).toBeBelow(2)
	expect(play.find("LeftReach").distance).toBeBelow(0.1)
	local kelp = play.find("Reef/Kelp1/Skin")
	local tip = kelp:vertex(24)
	play.steps(40)
	expect(kelp:vertex(24)).never.toBeNear(tip, 2)
end)

test("every emitter has particles, and a click lets off a firework", { scene = "Particles" }, function()
	local stars = play.find("Stars")
	play.steps(19)
	expect(stars.aliveCount).toBe(0)
	play.click(vector.create(300, 200))
	expect(stars.aliveCount).toBe(140)
	expect(stars.worldPosition).toBe(vector.create(300, 200))
	play.steps(159)
	for _, emitter in { "Flames", "Smoke", "Embers", "Spray", "Rain", "Leaves", "Bubbles", "Stars" } do
		expect(play.find(emitter).aliveCount, emitter).toBeAbove(0)
	end
end)

test("the kite follows the mouse on its string, and comets leave trails", { scene = "Lines" }, function()
	local kite = play.find("Kite")
	play.mouse(vector.create(500, 220))
	wait(3)
	expect(kite.worldPosition).toBeNear(vector.create(500, 220), 30)
	expect(play.find("String"):getPoint(16)).toBeNear(kite.worldPosition, 0.5)
	expect(play.find("Comet1/Tail").pointCount).toBeAbove(10)
end)

for _, gate in { "first", "other" } do
	test(`the mice find the cheese through the {gate} gate`, { scene = "Navigation" }, function()
		local cheese = vector.create(1130, 260)
		play.steps()
		play.click(cheese)
		play.steps(56)
		if gate == "other" then
			play.tap("use")
		end
		wait(14)
		expect(#scene.group("mice")).toBe(24)
		for _, mouse in scene.group("mice") do
			expect(mouse.worldPosition, mouse.name).toBeNear(cheese, 240)
		end
	end)
end
