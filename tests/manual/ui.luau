--!strict

test("the slider sets the volume", { scene = "examples/controls.scene.xml" }, function()
	play.click(play.find("Slider"))
	expect(audio.busVolume("Master")).toBeNear(0.5, 0.2)
end)
