--!strict
-- Shapes the registry's tween functions into `tween(target):to(...)` and `ease(name, part)`.

type Function = (...any) -> ...any
type Functions = { [string]: Function }

local rust: Functions, core: Functions, raise: Function, expect: Function, expectCoroutine: Function = ...

local methods: Functions = {}
local metatable = { __index = methods, __metatable = false }

setmetatable(methods, {
	__index = function(_, name: any): any
		local known: { string } = {}
		for method in pairs(methods) do
			table.insert(known, method)
		end
		table.sort(known)
		return raise(`a tween has no method "{name}"{core.didYouMean(tostring(name), known)}`)
	end,
})

-- `wait` may ask at any later time whether a tween finished, so that is kept for as long as a script holds it.
local byId: any, finishers: any = setmetatable({}, { __mode = "v" }), setmetatable({}, { __mode = "k" })

local function noteFinishers()
	local id: number? = rust.takeFinished()
	while id do
		local held = byId[id]
		if held then
			finishers[held] = true
		end
		id = rust.takeFinished()
	end
end

local function idOf(self: any, method: string): number
	local id: any = if type(self) == "table" then rawget(self, "tweenId") else nil
	return id or raise(`call {method} with a colon, as in tween(node):{method}(...)`)
end

local function identify(target: any): any
	if type(target) ~= "table" and type(target) ~= "userdata" then
		raise(`a tween moves a node or a script's self, not {typeof(target)}`)
	end
	return core.identify(target)
end

-- The script's hold on the code ends with the tween.
local function whenEnded(id: number, code: (finished: boolean) -> ())
	local callback: any
	callback = core.addCallback(function(_source: any, finished: boolean)
		core.cancel(callback.key)
		code(finished)
	end)
	rust.onEnd(id, callback.script, callback.key)
end

for _, name in { "to", "by", "from", "delay", "also", "loop", "yoyo", "speed", "realTime", "cancel" } do
	methods[name] = function(self: any, ...: any): any
		rust[name](idOf(self, name), ...)
		return self
	end
end

function methods.on(self: any, target: any): any
	rust.on(idOf(self, "on"), identify(target))
	return self
end

function methods.call(self: any, code: () -> ()): any
	local id = idOf(self, "call")
	expect(code, "function", "call: callback")
	local callback = core.addCallback(function()
		code()
	end)
	rust.call(id, callback.script, callback.key)
	whenEnded(id, function()
		core.cancel(callback.key)
	end)
	return self
end

function methods.onEnd(self: any, code: (finished: boolean) -> ()): any
	local id = idOf(self, "onEnd")
	expect(code, "function", "onEnd: callback")
	whenEnded(id, code)
	return self
end

function methods.isRunning(self: any): boolean
	return rust.isRunning(idOf(self, "isRunning"))
end

function methods.wait(self: any): boolean
	local id = idOf(self, "wait")
	expectCoroutine("wait")
	if not rust.isRunning(id) then
		noteFinishers()
		return finishers[self] == true
	end
	local callback = core.addCallback(coroutine.running())
	rust.onEnd(id, callback.script, callback.key)
	local _source, finished = coroutine.yield()
	return finished
end

local function tween(target: any): any
	noteFinishers()
	local id: number = rust.start(identify(target))
	local started = setmetatable({ tweenId = id }, metatable)
	byId[id] = started
	return started
end

return tween, rust.ease, methods
