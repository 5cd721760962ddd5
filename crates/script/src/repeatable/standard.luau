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

-- Luau's own goes by the table's layout.
globals.table.foreach = function(entries: Table, visit: (any, any) -> any): ...any
	if type(entries) ~= "table" or type(visit) ~= "function" then
		error(`table.foreach takes a table and a function, not {typeof(entries)} and {typeof(visit)}`, 2)
	end
	for key, value in pairs(entries) do
		local result = visit(key, value)
		if result ~= nil then
			return result
		end
	end
	return
end
