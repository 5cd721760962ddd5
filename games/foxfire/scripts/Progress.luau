--!strict
-- A global that knows how far the fox has come. Its fields are the saved game.

local areas = require("./areas")

local SLOT = "journey"

-- The fox comes into an area by the doorway of this name, or wakes at this lantern, or with neither starts afresh.
export type Place = { area: string, door: string?, lantern: vector? }

local Progress = { events = { "onWispGathered" } }
type Self = Script & {
	place: Place,
	wisps: { [string]: { [string]: boolean } },
	flameJump: boolean,
	mothBeaten: boolean,
	falls: number,
	seconds: number,
	heard: any,
}

local function forget(self: Self)
	self.place = { area = areas[1].scene }
	self.wisps = {}
	for _, area in areas do
		self.wisps[area.scene] = {}
	end
	self.flameJump, self.mothBeaten = false, false
	self.falls, self.seconds = 0, 0
	dialogue.restore(nil)
end

function Progress.ready(self: Self)
	forget(self)
end

function Progress.update(self: Self, dt: number)
	-- The clock runs in the areas, and not in the menus.
	if self.wisps[scene.name] then
		self.seconds += dt
	end
end

function Progress.save(self: Self)
	self.heard = dialogue.state()
	game.save(SLOT, { "Progress" })
end

function Progress.loaded(self: Self)
	dialogue.restore(self.heard)
end

function Progress.canResume(_self: Self): boolean
	return game.hasSave(SLOT)
end

function Progress.begin(self: Self)
	forget(self)
	Progress.travel(self, self.place.area)
end

-- Gives false if the save is damaged, and the one before it too.
function Progress.resume(self: Self): boolean
	return (game.load(SLOT) or game.loadPrevious(SLOT)) and game.switchScene(self.place.area)
end

function Progress.travel(self: Self, area: string, door: string?)
	self.place = { area = area, door = door }
	Progress.save(self)
	game.switchScene(area)
end

function Progress.rest(self: Self, lantern: vector)
	self.place = { area = scene.name, lantern = lantern }
	Progress.save(self)
end

function Progress.fall(self: Self)
	self.falls += 1
	Progress.save(self)
end

function Progress.finish(self: Self)
	Progress.save(self)
	game.switchScene("Ending", { transition = "Fade", time = 3, color = "#fff0d0" })
end

-- `id` tells a wisp from the others of its area.
function Progress.gather(self: Self, id: string)
	self.wisps[scene.name][id] = true
	Progress.save(self)
	self:emit("onWispGathered")
end

function Progress.hasGathered(self: Self, id: string): boolean
	return self.wisps[scene.name][id] == true
end

-- How many wisps have been gathered and how many there are, in one area or else in all.
function Progress.countWisps(self: Self, only: string?): (number, number)
	local found, total = 0, 0
	for _, area in areas do
		if only == nil or only == area.scene then
			total += area.wisps
			for _ in self.wisps[area.scene] do
				found += 1
			end
		end
	end
	return found, total
end

return Progress
