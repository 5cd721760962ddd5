--!strict

test("entities get components, scripts and fields", { scene = "examples/levels-from-ldtk-and-tiled.scene.xml" }, function()
	expect(play.find("Player").kind).toBe("CharacterMover")
	expect(scene.find("Note")).toBe(nil)
	expect(play.find("Bat").hitPoints).toBe(3)
	expect(play.find("Bat").position).toBe(vector.create(24, 8))
end)
