--!strict

test("the hero jumps, and takes a pickup", { scene = "examples/physics.scene.xml" }, function()
	local hero, pickup = play.find("Hero"), scene.create("Area", nil, { x = 40, y = 110 })
	waitFor(hero, "onLanded")
	scene.create("CollisionShape", pickup)
	pickup:addScript("Pickup")
	play.tap("jump")
	expect(hero.velocity.y).toBeBelow(0)
	waitFor(pickup, "onExit")
end)

test("the gate swings down to its limit", { scene = "examples/joint.scene.xml" }, function()
	play.waitUntil(function()
		return play.find("Gate").rotation > 79
	end, 2)
end)
