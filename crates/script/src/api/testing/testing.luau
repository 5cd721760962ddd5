--!strict
-- Shapes `test`, `play` and the waits that test files see. A test is a coroutine that runs between steps.

type Function = (...any) -> ...any
type Functions = { [string]: Function }
type Table = { [any]: any }

local functions: Functions, internals: Table, shapeExpect: Function = ...
local core: Functions, raise: Function, expectType: Function, hint: Function =
	internals.core, internals.raise, internals.expect, internals.hint
local expect: Function, conclude: Function = shapeExpect(raise, expectType, hint)

-- As a global, its fields would be read once, when this is compiled.
local game = game

local STEPS_PER_SECOND = 60
local MAX_TIMEOUT = 24 * 60 * 60
local TEST_OPTIONS = {
	scene = "string",
	seed = "number",
	locale = "string",
	recording = "string",
	timeout = "number",
	setup = "function",
	skip = "string",
}
local SCREENSHOT_OPTIONS = { corner = "vector", size = "vector", tolerance = "number", strays = "number" }

local rust: Functions = {}
for name, code in functions do
	rust[string.match(name, "%w+$") :: string] = internals.wrap(code)
end

local function expectOptions(options: any, known: Table, owner: string)
	expectType(options, "table", `{owner}: options`)
	for name, value in pairs(options) do
		expectType(value, known[name] or raise(`{owner} has no option "{name}"{hint(name, known)}`), `{owner}: {name}`)
	end
end

local function expectAmount(amount: any, what: string)
	expectType(amount, "number", what)
	if amount < 0 then
		raise(`{what} cannot be {amount}`)
	end
end

-- Declaring tests -----------------------------------------------------------------------------

-- By file, in order, and by name too.
local declared: { [string]: Table } = {}

local function test(name: string, ...: any)
	local file: string = rust.loadingFile() or raise("declare a test at the top of its file, not inside another")
	local runs: any = table.pack(...)
	local options: any = if type(runs[1]) == "table" then table.remove(runs, 1) else {}
	expectType(name, "string", "a test's name")
	expectOptions(options, TEST_OPTIONS, "test")
	for at = 1, math.max(#runs, 1) do
		if type(runs[at]) == "table" then
			raise("a test's options go before its function")
		end
		expectType(runs[at], "function", "test: body")
	end
	if string.find(name, "%c") or not string.find(name, "%S") then
		raise("a test's name must be one line of text")
	elseif options.seed and options.seed % 1 ~= 0 then
		raise(`test: seed must be a whole number, not {options.seed}`)
	elseif options.timeout and (options.timeout <= 0 or options.timeout > MAX_TIMEOUT) then
		raise(`test: timeout must be more than 0 and at most {MAX_TIMEOUT} seconds, not {options.timeout}`)
	end
	local tests: Table = declared[file] or {}
	if tests[name] then
		raise(`this file already has a test "{name}"`)
	end
	tests[name] = { name = name, options = table.clone(options), runs = runs, traceback = debug.traceback() }
	table.insert(tests, tests[name])
	declared[file] = tests
end

-- Waiting -------------------------------------------------------------------------------------

-- The prelude's `wait` and `waitFor` hand over to this table's, in its `thread`.
local running: Table = internals.testing

-- Has the runner do something, and goes on when it is done.
local function ask(request: Function, ...: any): any
	if coroutine.running() ~= running.thread or not coroutine.isyieldable() then
		raise("only a test's own function can take steps or screenshots; a callback or another coroutine cannot")
	end
	request(...)
	return coroutine.yield()
end

local function stepsIn(seconds: number, what: string): number
	expectAmount(seconds, what)
	return math.max(math.ceil(seconds * STEPS_PER_SECOND - 1e-6), 1)
end

local play: Functions = {}

function play.steps(count: number?)
	local steps = count or 1
	expectAmount(steps, "play.steps: count")
	if steps >= 1 then
		ask(rust.steps, steps)
	end
end

function running.wait(seconds: number?)
	play.steps(stepsIn(seconds or 0, "wait: seconds"))
end

function play.waitUntil(condition: () -> any, seconds: number?): any
	expectType(condition, "function", "play.waitUntil: condition")
	local left = if seconds then stepsIn(seconds, "play.waitUntil: seconds") else math.huge
	local result = condition()
	while not result do
		if left == 0 then
			raise(`the condition did not come true within {seconds} s`)
		end
		play.steps()
		left, result = left - 1, condition()
	end
	return result
end

type Heard = { data: any, step: number }

local function watch(source: any, event: string, owner: string): ({ Heard }, number)
	expectType(event, "string", `{owner}: event`)
	local heard: { Heard } = {}
	return heard, core.addListener(nil, source, event, function(_source: any, data: any)
		table.insert(heard, { data = data, step = game.step })
	end)
end

function play.watch(source: any, event: string): { Heard }
	return (watch(source, event, "play.watch"))
end

function running.waitFor(source: any, event: string): any
	local heard, listener = watch(source, event, "waitFor")
	while #heard == 0 do
		if typeof(source) == "Node" and not (source :: any):isAlive() then
			raise(`the node was removed before it sent {event}`)
		end
		play.steps()
	end
	core.cancel(listener)
	return heard[1].data
end

function play.finishRecording()
	ask(rust.finishRecording)
end

function play.screenshot(name: string, options: Table?)
	local given: Table = options or {}
	expectType(name, "string", "play.screenshot: name")
	expectOptions(given, SCREENSHOT_OPTIONS, "play.screenshot")
	expectAmount(given.strays or 0, "play.screenshot: strays")
	local tolerance: number = given.tolerance or 0
	if tolerance < 0 or tolerance >= 255 then
		raise(`play.screenshot: tolerance must be from 0 to 254, not {tolerance}`)
	end
	ask(rust.screenshot, name, given.corner, given.size, given.tolerance, given.strays)
end

function play.pixel(place: any): string
	return ask(rust.pixel, place)
end

-- Playing -------------------------------------------------------------------------------------

for _, name in { "press", "release", "axis", "mouse", "touch", "lift", "type", "connect", "disconnect", "find", "hasQuit" } do
	play[name] = rust[name]
end

-- The step that sees the release is taken too, since that is when buttons act.
function play.hold(control: string, seconds: number)
	local steps = stepsIn(seconds, "play.hold: seconds")
	rust.press(control)
	play.steps(steps)
	rust.release(control)
	play.steps(if rust.hasQuit() then 0 else 1)
end

function play.tap(control: string)
	play.hold(control, 0)
end

function play.click(place: any, button: string?)
	rust.mouse(place)
	play.tap(`mouse {button or "Left"}`)
end

-- A file's top level runs once for each of its tests, and once more to list them.
local function onlyInATest(name: string, code: Function): Function
	return function(...: any): ...any
		if not running.thread then
			raise(`{name} works only inside a test: test("what it promises", function() ... end)`)
		end
		return code(...)
	end
end

for name, code in pairs(play) do
	play[name] = onlyInATest(`play.{name}`, code)
end
setmetatable(play, {
	__index = function(_, name: any): any
		return raise(`there is no play.{name}{hint(name, play)}`)
	end,
	__metatable = false,
})

return {
	globals = { test = test, expect = onlyInATest("expect", expect), play = play },
	declared = declared,
	traceback = debug.traceback,
	run = function(chosen: Table, run: number)
		running.thread = coroutine.running()
		local setup: Function? = chosen.options.setup
		if setup and run == 1 then
			setup()
		end
		play.steps(if game.step == 0 then 1 else 0)
		local result = chosen.runs[run]()
		conclude()
		if result == false then
			local place = string.match(chosen.traceback, "[^\n]-%.luau:%d+")
			error(`{place}: the test returned false; to see why, check with expect(found).toBe(expected)`, 0)
		end
	end,
}
