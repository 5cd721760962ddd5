--!strict

local options = { scene = "examples/dialogue.scene.xml" }

local function unlock(talk: Node)
	talk:start()
	play.steps(1)
	talk:continue()
	play.steps(1)
	expect(talk.options).toBe({ "Unlock it", "Leave" })
	talk:choose(1)
	wait(1.1)
	expect(play.find("Gate").y).toBe(-64)
	expect(dialogue.variable("keys")).toBe(0)
end

test("the key opens the gate, and stays spent", options, function()
	unlock(play.find("Talk"))
	expect(play.find("Talk").text).toBe("Mind how you go.")
	globals.Story:save()
end, function()
	game.load("one")
	play.steps(1)
	expect(dialogue.variable("keys")).toBe(0)
end)

test("so it does in XML", options, function()
	dialogue.setVariable("keys", 1)
	play.find("Talk").dialogue = "text/gate.dialogue.xml"
	unlock(play.find("Talk"))
end)
