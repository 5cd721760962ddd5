--!strict

local JOIN, LEAVE = vector.create(1150, 590), vector.create(1010, 630)

local function touch(place: vector)
	play.touch(place)
	play.steps(2)
	play.lift()
	play.steps(4)
end

local function seats(): { string }
	local devices: { string } = {}
	for seat = 1, 3 do
		devices[seat] = play.find(`Seats/Seat{seat}/Device`).text
	end
	return devices
end

test("a player who joins under the pause menu gets a duck too", { scene = "Touch" }, function()
	play.tap("gamepad Start")
	play.steps(4)
	expect(scene.name).toBe("Pause")
	play.tap("gamepad South")
	play.steps(10)
	expect(seats()[1]).toBe("Gamepad 1")
end)

test("a finger and a gamepad each join, and steer a duck of their own", { scene = "Touch" }, function()
	touch(JOIN)
	expect(seats()).toBe({ "Keys or touch", "Free", "Free" })
	play.tap("gamepad South")
	play.steps()
	expect(seats()).toBe({ "Keys or touch", "Gamepad 1", "Free" })

	local first, second = table.unpack(play.find("Ducks"):children())
	local firstStart, secondStart = first.position, second.position
	play.touch(vector.create(200, 500), 1)
	play.steps()
	play.touch(vector.create(300, 500), 1)
	play.hold("axis LeftY -1", 0.3)
	play.lift(1)
	expect(vector.normalize(first.position - firstStart)).toBeNear(vector.create(1, 0), 0.3)
	expect(vector.normalize(second.position - secondStart)).toBeNear(vector.create(0, -1), 0.3)

	play.disconnect(0)
	play.steps(5)
	expect(seats()[2]).toBe("Unplugged")
	play.connect(0)
	play.steps(5)
	touch(LEAVE)
	expect(seats()).toBe({ "Free", "Gamepad 1", "Free" })
	expect(play.find("Ducks"):children()).toBe({ second })
end)
