--!strict
-- Keeps in its fields what is most likely to differ between a desktop and a browser.
local Numbers = {}

function Numbers.update(self: any)
	local x = math.random() * 10 ^ math.random(-3, 12) * (if game.step % 2 == 0 then 1 else -1)
	local size = math.abs(x)
	self.maths = { math.sin(x), math.cos(x), math.tan(x), math.atan2(x, 3), math.exp(x % 9), math.log(size) }
	self.more = { size ^ 0.37, x % 0.3, math.fmod(x, 7), x // 3, math.round(x), math.noise(x % 99, 0.5, 0.25) }
	self.bits = { bit32.bxor(x, 255), bit32.lrotate(x, 5), bit32.band(x * 1e9, 0xffff), math.ldexp(x, 70) }
	self.text = { tostring(x), string.format("%d %x %.17g %e %5.2f", x, size, x, x, x), tonumber(`{x}e3`) }
	self.packed = { string.pack("<jTd", 1, 2, x), os.date("%c", 1e9 + size % 3e9) }
	self.vector = vector.normalize(vector.create(x, 3)) * 7

	local keys, order = { [{}] = 1, [{}] = 2, [x] = 3, [tostring(x)] = 4, [print] = 5 }, {}
	for _, value in keys :: any do
		table.insert(order, value)
	end
	self.order = order
	self.caught = { pcall(error, x) }
	self.resumed = { coroutine.resume(coroutine.create(string.rep)) }
end

return Numbers
