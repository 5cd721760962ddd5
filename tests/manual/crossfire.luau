--!strict
test("the fan turns at the scene's speed", { scene = "examples/porting-a-script.scene.xml" }, function()
	local fan = play.find("Fan")
	local before = fan.rotation
	wait(1)
	expect(fan.rotation - before).toBeNear(90)
end)
