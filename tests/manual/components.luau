--!strict

test("an override changes one instance", { scene = "examples/overrides.scene.xml" }, function()
	local archer = scene.spawn("components/archer.component.xml")
	play.steps(1)
	expect({ play.find("Captain").speed, archer.speed }).toBe({ 70, 40 })
	expect(archer:find("Body/Sprite").texture).toBe("art/archer.png")
end)
