--!strict

test("progress is kept", function()
	globals.Progress:finishLevel()
end, function()
	expect(globals.Progress.level).toBe(2)
end)
