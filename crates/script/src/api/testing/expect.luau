--!strict
-- `expect(found).toBe(expected)` and its kin, for test files.

type Function = (...any) -> ...any
type Table = { [any]: any }

local raise: Function, expectType: Function, hint: Function = ...

local MAX_DEPTH, MAX_ENTRIES, MAX_TEXT = 3, 12, 400
local NEAR = 0.001

-- Nodes keep their numbers in 32 bits, as vectors do, so the 0.3 that one gives back is not Luau's.
local function isSameNumber(found: number, expected: number): boolean
	local areNaN = found ~= found and expected ~= expected
	return found == expected or areNaN or expected % 1 ~= 0 and found == vector.create(expected, 0).x
end

local function showNumber(number: number): string
	local short = string.format("%.7g", number)
	return if isSameNumber(number, tonumber(short) or 0) then short else tostring(number)
end

local function shorten(text: string): string
	return if #text > MAX_TEXT then `{string.sub(text, 1, MAX_TEXT)}...` else text
end

-- The list's places in order, then the other keys by name.
local function keysOf(...: Table): { any }
	local keys: { any }, seen: Table = {}, {}
	for _, entries: Table in { ... } do
		for key in pairs(entries) do
			if not seen[key] then
				seen[key] = true
				table.insert(keys, key)
			end
		end
	end
	table.sort(keys, function(a: any, b: any): boolean
		if type(a) ~= type(b) then
			return type(a) < type(b)
		end
		return if type(a) == "number" then a < b else tostring(a) < tostring(b)
	end)
	return keys
end

local function show(value: any, depth: number?): string
	if type(value) == "string" then
		return (string.gsub(string.format("%q", shorten(value)), "\\\n", "\\n"))
	elseif type(value) == "number" then
		return showNumber(value)
	elseif type(value) == "vector" then
		local point: vector = value :: any
		return `({showNumber(point.x)}, {showNumber(point.y)}{if point.z == 0 then "" else `, {showNumber(point.z)}`})`
	elseif type(value) ~= "table" then
		return if type(value) == "function" then "a function" else tostring(value)
	end
	local parts: { string }, inner = {}, (depth or 0) + 1
	for place, key in keysOf(value) do
		if inner > MAX_DEPTH or place > MAX_ENTRIES then
			table.insert(parts, "...")
			break
		end
		local name = if key == place then "" elseif type(key) == "string" then `{key} = ` else `[{show(key, inner)}] = `
		table.insert(parts, name .. show(value[key], inner))
	end
	return if #parts == 0 then "{}" else `\{ {shorten(table.concat(parts, ", "))} }`
end

-- Where two values first differ, as a path such as `[2].name`, and what each has there.
local function difference(found: any, expected: any, compared: Table): (string?, any, any)
	if type(found) ~= "table" or type(expected) ~= "table" then
		local areNumbers = type(found) == "number" and type(expected) == "number"
		local isSame = if areNumbers then isSameNumber(found, expected) else found == expected
		return if isSame then nil else "", found, expected
	end
	compared[found] = compared[found] or {}
	if found == expected or compared[found][expected] then
		return nil, nil, nil
	end
	compared[found][expected] = true
	for _, key in keysOf(found, expected) do
		local path, a, b = difference(rawget(found, key), rawget(expected, key), compared)
		if path then
			return (if type(key) == "string" then `.{key}` else `[{show(key)}]`) .. path, a, b
		end
	end
	return nil, nil, nil
end

-- The error of the first check that failed. A `pcall` or a coroutine may keep it from ending the test.
local failure: any = nil

-- Each gives whether it holds, what was expected, and maybe its own words for what was found.
local checks: { [string]: (...any) -> (boolean, string, string?) } = {}

function checks.toBe(found: any, expected: any): (boolean, string, string?)
	local path, a, b = difference(found, expected, {})
	local where = if path and path ~= "" then `; {path} is {show(a)}, not {show(b)}` else ""
	return path == nil, show(expected), show(found) .. where
end

function checks.toBeNear(found: any, expected: any, within: number?): (boolean, string, string?)
	local wanted, reach = if type(expected) == "vector" then "vector" else "number", within or NEAR
	expectType(expected, wanted, "toBeNear: expected")
	expectType(reach, "number", "toBeNear: within")
	expectType(found, wanted, "toBeNear: what was found")
	local distance = if wanted == "vector" then vector.magnitude(found - expected) else math.abs(found - expected)
	return distance <= reach, `{show(expected)} give or take {show(reach)}`, nil
end

local function expectNumbers(check: string, found: any, ...: any)
	for at = 1, select("#", ...) do
		expectType((select(at, ...)), "number", `{check}: the bound`)
	end
	expectType(found, "number", `{check}: what was found`)
end

function checks.toBeAbove(found: number, bound: number): (boolean, string, string?)
	expectNumbers("toBeAbove", found, bound)
	return found > bound, `more than {show(bound)}`, nil
end

function checks.toBeBelow(found: number, bound: number): (boolean, string, string?)
	expectNumbers("toBeBelow", found, bound)
	return found < bound, `less than {show(bound)}`, nil
end

function checks.toBeBetween(found: number, low: number, high: number): (boolean, string, string?)
	expectNumbers("toBeBetween", found, low, high)
	local isAtAnEnd = isSameNumber(found, low) or isSameNumber(found, high)
	return isAtAnEnd or low < found and found < high, `{show(low)} to {show(high)}`, nil
end

function checks.toContain(found: any, part: any): (boolean, string, string?)
	if type(found) == "string" then
		expectType(part, "string", "toContain: the part of a text")
		return string.find(found, part, 1, true) ~= nil, `a text with {show(part)}`, nil
	elseif type(found) ~= "table" then
		raise(`toContain looks in a text or a list, not in {show(found)}`)
	end
	local holds = false
	for _, item in pairs(found) do
		holds = holds or difference(item, part, {}) == nil
	end
	return holds, `a list with {show(part)}`, nil
end

function checks.toFail(code: Function, words: string?): (boolean, string, string?)
	expectType(code, "function", "toFail: what was found")
	expectType(words or "", "string", "toFail: the words")
	local earlier = failure
	local ok, problem = pcall(code)
	if not ok and problem == failure then
		failure = earlier
	end
	local message = string.gsub(tostring(problem), "^.-%.luau:%d+: ", "")
	local holds = not ok and string.find(message, words or "", 1, true) ~= nil
	return holds, if words then `an error with {show(words)}` else "an error", if ok then "none" else show(message)
end

-- An `expect` whose check is not called could never fail, so each part that waits for more is kept.
local unfinished: { { part: any, place: string? } } = {}

local function begin(part: any, place: string?): any
	table.insert(unfinished, { part = part, place = place })
	return part
end

local function finish(part: any)
	for at = #unfinished, 1, -1 do
		if unfinished[at].part == part then
			table.remove(unfinished, at)
			return
		end
	end
end

local function expectation(found: any, what: string?, isNegated: boolean, place: string?): any
	local function verify(self: any, name: string, ...: any)
		if rawequal((...), self) then
			raise(`call {name} with a dot, as in expect(value).{name}(...)`)
		end
		local holds, expected, shown = checks[name](found, ...)
		if holds == isNegated then
			local verb = if isNegated then "did not expect" else "expected"
			raise(`{if what then `{what}: ` else ""}{verb} {expected}, found {shown or show(found)}`)
		end
	end
	local made = setmetatable({}, {
		__index = function(self: any, name: any): any
			if name ~= "never" and not checks[name] then
				raise(`there is no check "{name}"{hint(name, checks)}; there are {table.concat(keysOf(checks), ", ")}`)
			end
			finish(self)
			if name == "never" then
				return expectation(found, what, not isNegated, place)
			end
			local function check(...: any)
				finish(check)
				local ok, problem = pcall(verify :: Function, self, name, ...)
				if not ok then
					failure = failure or problem
					error(problem, 0)
				end
			end
			return begin(check, place)
		end,
		__metatable = false,
	})
	return begin(made, place)
end

local function expect(found: any, what: string?): any
	return expectation(found, what, false, string.match(debug.traceback(), "[^\n]-%.luau:%d+"))
end

-- Fails a test that has come to its end with a check that did not hold, or was never made.
local function conclude()
	if failure then
		error(`{failure} (catching its error does not pass a check)`, 0)
	elseif unfinished[1] then
		error(`{unfinished[1].place}: this checks nothing; end it with a check, as in expect(value).toBe(true)`, 0)
	end
end

return expect, conclude
