--!strict

test("the machine runs, is hurt, and recovers", { scene = "examples/statemachine.scene.xml" }, function()
	local brain = play.find("Brain")
	brain:setParam("speed", 20)
	play.steps(2)
	expect(play.find("Hero").animation).toBe("run")
	brain:trigger("pricked")
	expect(waitFor(brain, "onStateEntered")).toBe("hurt")
	expect(waitFor(brain, "onStateEntered")).toBe("idle")
end)
