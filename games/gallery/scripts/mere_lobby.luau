--!strict
-- Gives each player who joins a seat and a duck of its colour.

local MereLobby = { props = { seats = prop.node("/Seats"), invitation = prop.node("/Invitation") } }
-- `guests` is in the players' order, which changes when one leaves. A seat does not.
type Self = Script & typeof(MereLobby.props) & { guests: { { seat: Node, duck: Node } }, free: { Node } }

local function show(seat: Node, text: string, opacity: number)
	assert(seat:find("Device")).text = text
	seat.opacity = opacity
end

local function deviceName(player: number): string
	local device = players.device(player)
	if type(device) == "number" then
		return `Gamepad {device + 1}`
	end
	return if device then "Keys or touch" else "Unplugged"
end

local function welcome(self: Self)
	local seat = assert(table.remove(self.free, 1))
	local duck = scene.spawn("components/mere_duck.component.xml", self.node, seat.x - 285, 0)
	assert(duck:find("Body")).tint = assert(seat:find("Badge")).tint
	table.insert(self.guests, { seat = seat, duck = duck })
end

function MereLobby.ready(self: Self)
	self.guests, self.free = {}, self.seats:children()
	players.joining = true
	self:listen(players, "onLeft", function(_, player: number)
		local guest = assert(table.remove(self.guests, player + 1))
		guest.duck:remove()
		table.insert(self.free, 1, guest.seat)
	end)
end

function MereLobby.update(self: Self)
	-- Counted rather than heard of, since a scene under the pause menu misses `onJoined`.
	while #self.guests < players.count do
		welcome(self)
	end
	self.invitation.visible = players.count == 0
	for _, seat in self.free do
		show(seat, "Free", 0.5)
	end
	for index, guest in self.guests do
		guest.duck.player = index - 1
		show(guest.seat, deviceName(index - 1), 1)
	end
	for player = players.count - 1, 0, -1 do
		if input.justPressed("leave", player) then
			players.remove(player)
		end
	end
end

-- Players outlast the scene, so they are sent home.
function MereLobby.destroy(_: Self)
	players.joining = false
	for player = players.count - 1, 0, -1 do
		players.remove(player)
	end
end

return MereLobby
