--!strict

test("the shader has its defaults", function()
	local sprite = scene.create("Sprite", nil, { shader = "shaders/pulse.frag" })
	expect(sprite:shaderParam("speed")).toBe(3)
end)
