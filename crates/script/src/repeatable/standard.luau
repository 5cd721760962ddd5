--!strict
-- The standard functions that would read the machine's clock or the garbage collector's state.

type Table = { [any]: any }

local core: Table = ...
local library: Table, globals: Table = os :: any, _G :: any
local time: (any) -> number?, date: (string, number) -> any = library.time, library.date

library.clock = core.clock

function library.time(parts: Table?): number?
	return if parts == nil then core.now() else time(parts)
end

-- Luau's own `date` is asked only about UTC, so that the time zone is the run's.
function library.date(format: string?, seconds: number?): any
	local wanted, moment: number = format or "%c", seconds or core.now()
	if string.sub(wanted, 1, 1) == "!" then
		return date(wanted, moment)
	end
	local zone: number = core.zone()
	local minutes = math.abs(zone) // 60
	local offset = string.format("%s%02d%02d", if zone < 0 then "-" else "+", minutes // 60, minutes % 60)
	local zoned = string.gsub(wanted, "%%.", { ["%z"] = offset, ["%Z"] = offset })
	return date(`!{zoned}`, moment + zone)
end

for _, name in { "gcinfo", "collectgarbage" } do
	globals[name] = function()
		error(`{name} would differ from run to run; F3 in a running game shows scripts' memory`, 2)
	end
end

-- An iterator over some of a table's keys. As with Luau's own, an entry may be cleared on the way.
return function(entries: Table, keys: { any }): () -> (any, any)
	local at = 0
	return function(): (any, any)
		while at < #keys do
			at += 1
			local value = rawget(entries, keys[at])
			if value ~= nil then
				return keys[at], value
			end
		end
		return nil, nil
	end
end
