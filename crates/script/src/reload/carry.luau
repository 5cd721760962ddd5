--!strict
-- Carries a file's state over to a new run of it.
--
-- What a run makes is noted as it ends: its tables, and the top-level locals and globals that its
-- functions use. The next run is compared with that, and only the differences are put into the living
-- tables. So they stay the tables that everyone holds, and what play has changed in them is kept.

type Function = (...any) -> ...any
type Table = { [any]: any }
type Upvalue = { name: string, value: any }

type Run = {
	result: any,
	globals: Table,
	locals: Table,
	-- Names that stand for more than one variable.
	ambiguous: { [string]: boolean },
	-- What each of its tables held as it ended, and their metatables.
	contents: { [Table]: Table },
	metatables: { [Table]: any },
	functions: { Function },
}

local upvalues: (Function) -> { Upvalue }, setUpvalue: (Function, number, any) -> (), isScript: (Table) -> boolean =
	...

-- This file's loops go in Luau's own order, which is quicker, unless they are given this. A plain
-- `local inOrder = next` would be compiled as Luau's own.
local inOrder: (Table, any) -> (any, any) = (_G :: any).next

local runs: { [string]: Run } = {}
-- The tables that some run has made.
local claimed: Table = setmetatable({}, { __mode = "k" }) :: any
-- Each function that this reload has replaced, and its replacement.
local successors: Table = {}

local function contentsOf(source: Table): Table
	local contents: Table = {}
	for key, value in next, source do
		contents[key] = value
	end
	return contents
end

local function localsOf(functions: { Function }): (Table, { [string]: boolean })
	local locals: Table, seen: Table, ambiguous: { [string]: boolean } = {}, {}, {}
	for _, code in functions do
		for _, upvalue in upvalues(code) do
			if seen[upvalue.name] and not rawequal(locals[upvalue.name], upvalue.value) then
				ambiguous[upvalue.name] = true
			end
			locals[upvalue.name], seen[upvalue.name] = upvalue.value, true
		end
	end
	for name in ambiguous do
		locals[name] = nil
	end
	return locals, ambiguous
end

local function survey(path: string, result: any, globals: Table): Run
	local contents: Table, metatables: Table, functions: { Function } = {}, {}, {}
	local waiting: { any }, seen: Table = { globals }, {}
	local function reach(value: any)
		if type(value) == "table" or type(value) == "function" then
			table.insert(waiting, value)
		end
	end
	reach(result)
	while #waiting > 0 do
		local value: any = table.remove(waiting)
		if type(value) == "table" and not claimed[value] and not isScript(value) then
			claimed[value], contents[value], metatables[value] = true, contentsOf(value), getmetatable(value :: any)
			reach(metatables[value])
			for _, item in next, value :: Table do
				reach(item)
			end
		elseif type(value) == "function" and not seen[value] and debug.info(value :: Function, "s") == path then
			seen[value] = true
			table.insert(functions, value)
			for _, upvalue in upvalues(value) do
				reach(upvalue.value)
			end
		end
	end
	local locals, ambiguous = localsOf(functions)
	return {
		result = result,
		globals = globals,
		locals = locals,
		ambiguous = ambiguous,
		contents = contents,
		metatables = metatables,
		functions = functions,
	}
end

-- For each of the new run's tables that the old one had in the same place, the old one's.
local function pair(old: Run, new: Run): Table
	local earlier: Table, taken: Table = {}, {}
	local waiting: { any } = { { old.result, new.result }, { old.globals, new.globals } }
	for name, value in inOrder, new.locals do
		table.insert(waiting, { old.locals[name], value })
	end
	local index = 0
	while index < #waiting do
		index += 1
		local before, after = waiting[index][1], waiting[index][2]
		if type(before) == "function" and type(after) == "function" and not successors[before] then
			local oldFile, oldName = debug.info(before :: Function, "sn")
			local newFile, newName = debug.info(after :: Function, "sn")
			if before ~= after and oldFile == newFile and oldName == newName and newFile ~= "playfield" then
				successors[before] = after
			end
		elseif old.contents[before] and new.contents[after] and not taken[before] and not earlier[after] then
			taken[before] = true
			if not table.isfrozen(before) and not table.isfrozen(after) then
				earlier[after] = before
			end
			table.insert(waiting, { old.metatables[before], new.metatables[after] })
			for key, value in inOrder, new.contents[after] do
				table.insert(waiting, { old.contents[before][key], value })
			end
		end
	end
	return earlier
end

-- Does to `living` what turned `before` into `after`.
local function merge(living: Table, before: Table, after: Table)
	for key, value in next, living do
		rawset(living, key, successors[value] or value)
	end
	for key in before do
		if after[key] == nil then
			rawset(living, key, nil)
		end
	end
	for key, value in after do
		if not rawequal(value, before[key]) and not rawequal(value, successors[before[key]]) then
			rawset(living, key, value)
		end
	end
end

local function carry(old: Run, new: Run)
	local earlier = pair(old, new)
	local function living(value: any): any
		return earlier[value] or value
	end
	local function translated(source: Table): Table
		local contents: Table = {}
		for key, value in source do
			contents[living(key)] = living(value)
		end
		return contents
	end

	local contents: Table, metatables: Table = {}, {}
	for made, held in new.contents do
		local own, after, metatable = living(made), translated(held), living(new.metatables[made])
		if not table.isfrozen(own) then
			merge(own, old.contents[own] or held, after)
			if not rawequal(metatable, old.metatables[own] or new.metatables[own]) then
				pcall(setmetatable, own, metatable)
			end
		end
		contents[own], metatables[own] = after, metatable
	end
	-- The new functions keep their own table of globals, so it takes the old one's place.
	local globals = new.globals
	merge(globals, new.contents[globals], contentsOf(old.globals))
	contents[globals], contents[old.globals], metatables[old.globals] = contents[old.globals], nil, nil

	local locals, ambiguous = localsOf(old.functions)
	new.locals = translated(new.locals)
	merge(locals, old.locals, new.locals)
	for _, code in new.functions do
		for index, upvalue in upvalues(code) do
			local isCarried = not ambiguous[upvalue.name] and not new.ambiguous[upvalue.name]
			setUpvalue(code, index, if isCarried then locals[upvalue.name] else living(upvalue.value))
		end
	end
	new.result, new.contents, new.metatables = living(new.result), contents, metatables
end

-- Notes a run of a file that has just ended, and gives what stands for its result from now on.
local function settle(path: string, result: any, globals: Table?): any
	if not globals then
		-- A data file's table is its own, even if one that it names has reached it first.
		claimed[result] = nil
	end
	local run = survey(path, result, globals or {})
	if runs[path] then
		carry(runs[path], run)
	end
	runs[path] = run
	return run.result
end

-- Ends a reload: replaces the old functions wherever they can be reached from `roots` or from a file.
local function rewire(roots: { any })
	if next(successors) == nil then
		return
	end
	local waiting: { any }, seen: Table = { roots }, {}
	for _, run in runs do
		table.insert(waiting, { run.globals, run.functions, run.result })
	end
	local function reach(value: any)
		if (type(value) == "table" or type(value) == "function") and not seen[value] then
			seen[value] = true
			table.insert(waiting, value)
		end
	end
	while #waiting > 0 do
		local value: any = table.remove(waiting)
		if type(value) == "table" then
			for key, item in next, value :: Table do
				if successors[item] and not table.isfrozen(value :: Table) then
					rawset(value :: Table, key, successors[item])
				end
				reach(successors[item] or item)
			end
		elseif runs[debug.info(value :: Function, "s")] then
			for index, upvalue in upvalues(value) do
				if successors[upvalue.value] then
					setUpvalue(value, index, successors[upvalue.value])
				end
				reach(successors[upvalue.value] or upvalue.value)
			end
		end
	end
	table.clear(successors)
end

return { settle = settle, rewire = rewire }
