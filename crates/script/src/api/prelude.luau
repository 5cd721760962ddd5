--!strict
-- Shapes the engine's Rust functions into the tables that scripts see.

type Function = (...any) -> ...any
type Table = { [any]: any }

local functions: { [string]: Function }, seed: number, libraries: { string }, shapeTweens: Function = ...
local plainNumbers: { [string]: number? }, shortcut: Function = select(5, ...)
math.randomseed(seed)

-- An error that points at the script which made the call, however many of our own lie between.
local function raise(message: string): never
	local level = 2
	while debug.info(level, "s") == "playfield" or debug.info(level, "s") == "[C]" do
		level += 1
	end
	error(message, level)
end

-- Rust returns `true, result` or `false, message`.
local function wrap(rust: Function): Function
	return function(...)
		local ok, result = rust(...)
		if not ok then
			raise(result)
		end
		return result
	end
end

-- "scene.get.name" goes to tables.scene.get.name.
local tables: Table = {}
local withShortcut = wrap(shortcut)
for name, rust in functions do
	local parts = string.split(name, ".")
	local owner = tables
	for index = 1, #parts - 1 do
		owner[parts[index]] = owner[parts[index]] or {}
		owner = owner[parts[index]]
	end
	local number = plainNumbers[name]
	owner[parts[#parts]] = if number then withShortcut(number, wrap(rust)) else wrap(rust)
end
local core: { [string]: Function }, nodeMethods: { [string]: Function } = tables.core, tables.node

local function expect(value: any, wanted: string, what: string)
	if type(value) ~= wanted or value ~= value then
		raise(`{what} must be a {wanted}, not {if value ~= value then "NaN" else typeof(value)}`)
	end
end

local function hint(name: any, ...: Table): string
	local known: { string } = {}
	for _, fields: Table in { ... } do
		for field in fields do
			table.insert(known, field)
		end
	end
	table.sort(known)
	return core.didYouMean(tostring(name), known)
end

-- A table of the API. Its `get` and `set` functions stand for fields, and any other name is a mistake.
local function library(name: string): any
	local api: Table = tables[name] or {}
	local getters: { [any]: Function? }, setters: { [any]: Function? } = api.get or {}, api.set or {}
	api.get, api.set = nil, nil
	return setmetatable(api, {
		__index = function(_, field: any): any
			local get = getters[field] or raise(`there is no {name}.{field}{hint(field, api, getters)}`)
			return get()
		end,
		__newindex = function(_, field: any, value: any)
			local set = setters[field] or raise(`{name}.{field} cannot be set{hint(field, setters)}`)
			set(value)
		end,
		__metatable = false,
	})
end

local function copy(value: any, copies: Table?): any
	if type(value) ~= "table" then
		return value
	end
	local seen: Table = copies or {}
	if not seen[value] then
		seen[value] = table.clone(value)
		for key, item in pairs(value) do
			rawset(seen[value], key, copy(item, seen))
		end
	end
	return seen[value]
end

-- Nodes ---------------------------------------------------------------------------------------

local scriptAccess: Table =
	{ isAlive = nodeMethods.isAlive, script = nodeMethods.script, addScript = nodeMethods.addScript }

-- What is not the node's own is looked for in its scripts, so `enemy:hit(3)` reaches one.
local function index(node: any, name: any): any
	if scriptAccess[name] then
		return scriptAccess[name]
	end
	expect(name, "string", "a node's field")
	local script = core.holder(node, name)
	if not script then
		return core.get(node, name)
	end
	local value = script[name]
	if type(value) ~= "function" then
		return value
	end
	return function(first: any, ...: any): ...any
		return value(if first == node then script else first, ...)
	end
end

local function newIndex(node: any, name: any, value: any)
	expect(name, "string", "a node's field")
	local script = core.holder(node, name)
	if script then
		script[name] = value
	else
		core.set(node, name, value)
	end
end

-- Time and events -----------------------------------------------------------------------------

export type Task = { cancel: () -> () }

local function task(key: number): Task
	return {
		cancel = function()
			core.cancel(key)
		end,
	}
end

local scriptMethods: Table = {}

local function expectSelf(self: any, method: string)
	if type(self) ~= "table" then
		raise(`call {method} with a colon, as in self:{method}(...)`)
	end
end

function scriptMethods.emit(self: Table, event: string, data: any)
	expectSelf(self, "emit")
	expect(event, "string", "an event's name")
	core.emit(self, event, data)
end

function scriptMethods.after(self: Table, seconds: number, callback: Function): Task
	expectSelf(self, "after")
	expect(seconds, "number", "after: seconds")
	expect(callback, "function", "after: callback")
	return task(core.addTimer(self, seconds, false, callback))
end

function scriptMethods.every(self: Table, seconds: number, callback: Function): Task
	expectSelf(self, "every")
	expect(seconds, "number", "every: seconds")
	expect(callback, "function", "every: callback")
	return task(core.addTimer(self, seconds, true, callback))
end

function scriptMethods.start(self: Table, body: Function, ...: any)
	expectSelf(self, "start")
	expect(body, "function", "start: body")
	core.start(self, body, ...)
end

function scriptMethods.listen(self: Table, source: any, event: string, callback: Function): Task
	expectSelf(self, "listen")
	expect(event, "string", "listen: event")
	expect(callback, "function", "listen: callback")
	return task(core.addListener(self, source, event, callback))
end

local function expectCoroutine(name: string)
	if not coroutine.isyieldable() then
		raise(`{name} works in ready, handlers and timers; elsewhere, put it in self:start(function() ... end)`)
	end
end

-- A test's coroutine, and the waits that it has instead of these.
local testing: Table = { thread = false }

local function wait(seconds: number?)
	if testing.thread == coroutine.running() then
		return testing.wait(seconds)
	end
	expect(seconds or 0, "number", "wait: seconds")
	expectCoroutine("wait")
	core.addTimer(nil, seconds or 0, false, coroutine.running())
	coroutine.yield()
end

local function waitFor(source: any, event: string): any
	if testing.thread == coroutine.running() then
		return testing.waitFor(source, event)
	end
	expect(event, "string", "waitFor: event")
	expectCoroutine("waitFor")
	core.addListener(nil, source, event, coroutine.running())
	local _source, data = coroutine.yield()
	return data
end

-- Declaring props -----------------------------------------------------------------------------

local propMarker: Table = {}
local prop: Table = {}

for _, name in { "number", "int" } do
	prop[name] = function(default: number?, min: number?, max: number?): any
		return setmetatable({ type = name, default = default, min = min, max = max }, propMarker)
	end
end

for _, name in { "color", "scene", "image", "animation", "component", "data", "sound", "file" } do
	prop[name] = function(default: string?): any
		return setmetatable({ type = name, default = default }, propMarker)
	end
end

function prop.enum(names: { string }, default: string?): any
	return setmetatable({ type = "enum", names = names, default = default }, propMarker)
end

function prop.node(path: string?, kind: string?): any
	return setmetatable({ type = "node", default = path, kind = kind }, propMarker)
end

-- Colours, which are text: "#rrggbb" or "#rrggbbaa" -------------------------------------------

local color = {}

function color.rgb(red: number, green: number, blue: number, alpha: number?): string
	local function byte(channel: number): number
		return math.clamp(math.round(channel), 0, 255)
	end
	local text = string.format("#%02x%02x%02x", byte(red), byte(green), byte(blue))
	local opacity = byte(alpha or 255)
	return if opacity == 255 then text else string.format("%s%02x", text, opacity)
end

function color.channels(text: string): (number, number, number, number)
	local digits = string.match(text, "^#(%x+)$") or ""
	if #digits ~= 6 and #digits ~= 8 then
		raise(`"{text}" is not a colour like "#ff8000"`)
	end
	local function channel(at: number): number
		return tonumber(string.sub(digits, at, at + 1), 16) or 255
	end
	return channel(1), channel(3), channel(5), channel(7)
end

function color.mix(from: string, to: string, part: number): string
	local a, b = { color.channels(from) }, { color.channels(to) }
	local function channel(at: number): number
		return math.lerp(a[at], b[at], part)
	end
	return color.rgb(channel(1), channel(2), channel(3), channel(4))
end

local function print(...: any)
	local parts = table.pack(...)
	local words: { string } = {}
	for at = 1, parts.n do
		words[at] = tostring(parts[at])
	end
	core.print(table.concat(words, "\t"))
end

local globals: Table = {
	assets = library("assets"),
	color = color,
	draw = library("draw"),
	game = library("game"),
	globals = setmetatable({}, {
		__index = function(_, name: any): any
			return core.global(name)
		end,
		__metatable = false,
	}),
	input = library("input"),
	players = library("players"),
	print = print,
	prop = prop,
	scene = library("scene"),
	wait = wait,
	waitFor = waitFor,
}
for _, name in libraries do
	globals[name] = library(name)
end
local tweenMethods: Table?
if tables.tween then
	globals.tween, globals.ease, tweenMethods = shapeTweens(tables.tween, core, raise, expect, expectCoroutine)
end

return {
	core = core,
	globals = globals,
	index = index,
	newIndex = newIndex,
	toString = core.describe,
	finish = core.finish,
	nodeMethods = nodeMethods,
	scriptMethods = scriptMethods,
	tweenMethods = tweenMethods,
	propMarker = propMarker,
	wrap = wrap,
	copy = copy,
	internals = { core = core, wrap = wrap, raise = raise, expect = expect, hint = hint, testing = testing },
	update = function(self: any, dt: number)
		self:update(dt)
	end,
	invoke = function(self: any, name: string, ...: any): any
		return (self[name](self, ...))
	end,
	proxy = function(): any
		return setmetatable({}, { __index = core.getRustField, __newindex = core.setRustField })
	end,
}
