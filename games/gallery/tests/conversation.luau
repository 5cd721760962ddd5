--!strict

-- Has the lantern lit, fails the riddle, solves it, and pays.
local KEYS = "Space Down Space Space Space Down Space Space Space Space Space Space Down Space Space Space Space Space Space"
-- Long enough for any line to be typed.
local SECONDS_PER_KEY = 2.15

-- Gives each line, after its speaker.
local function crossTheRiver(): { string }
	local talk, lines = play.find("Talk"), {}
	for _, key in string.split(KEYS, " ") do
		local line = `{talk.speaker}> {talk.text}`
		if talk.text ~= "" and line ~= lines[#lines] then
			table.insert(lines, line)
		end
		wait(SECONDS_PER_KEY)
		play.tap(`key {key}`)
	end
	expect(play.find("Glow").visible).toBe(true)
	expect(talk.held).toBe(true)
	return lines
end

test("the fox earns the fare in English", { scene = "Conversation" }, function()
	play.steps(5)
	expect(crossTheRiver()).toBe({
		"Bram the ferryman> Evening, traveller! This is the last ferry tonight, and the fare is 3 coins.",
		"Bram the ferryman> Because I forgot the lantern again. Mind your whiskers.",
		"Bram the ferryman> There. Now I can see who is not paying me.",
		"Old Oda> Short of a coin, little fox? I have one for whoever answers my riddle.",
		"Old Oda> What lies in the river all night and never gets wet?",
		"Old Oda> Hoo! No. Look at the water and think again.",
		"Old Oda> What lies in the river all night and never gets wet?",
		"Old Oda> Just so. Here is your coin: that makes 3.",
		"Wren> Thank you! I will wave to it as we go by.",
		"Bram the ferryman> I heard that clink from here. Shall we?",
		"Bram the ferryman> All aboard, and keep your tail out of the water.",
	})
	expect(play.find("Purse").text).toBe("Coins: 0")
	wait(2.5)
	expect(play.find("Fox").worldPosition.x).toBeAbove(800)
	wait(5)
	expect(play.find("Talk").currentNode).toBe("Start")
end)

test("the fox earns the fare in French, after a switch in the first line", { scene = "Conversation" }, function()
	play.steps(5)
	play.tap("key L")
	local lines = crossTheRiver()
	expect(lines[1]).toBe(
		"Bram le passeur> Bonsoir, voyageur ! C’est le dernier bac de la nuit, et la traversée coûte 3 pièces."
	)
	expect(lines[8]).toBe("La vieille Oda> Tout juste. Voici ta pièce : cela t’en fait 3.")
	expect(lines[11]).toBe("Bram le passeur> Embarque, et garde ta queue hors de l’eau.")
	expect(play.find("Purse").text).toBe("Pièces : 0")
end)
