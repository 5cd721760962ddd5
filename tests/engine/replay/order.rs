//! The order of a table depends on its keys alone.

use super::*;
use crate::scripts::ready;

/// Each way to call `add(key, value)` for the entries of `t`.
const LOOPS: [&str; 6] = [
    "for k, v in t do add(k, v) end",
    "for k, v in pairs(t) do add(k, v) end",
    "for k, v in next, t do add(k, v) end",
    "local k, v = next(t) while k ~= nil do add(k, v) k, v = next(t, k) end",
    "for k, v in setmetatable({}, { __iter = function() return next, t end }) do add(k, v) end",
    "table.foreach(t, add)",
];

/// `collect()` makes garbage until the collector has been through everything.
const COLLECT: &str = "local function collect()
    for _ = 1, 2 do
        local weak = setmetatable({ {} }, { __mode = 'v' })
        while weak[1] do table.create(5000) end
    end
end";

/// Checks the values that each kind of loop finds in `t`, with `body` run for each `k` and `v`.
#[track_caller]
fn assert_visits(setup: &str, body: &str, expected: &str) {
    for visit in LOOPS {
        let printed = ready(&format!(
            "{COLLECT} local t, seen = {{}}, {{}} {setup}
            local function add(k, v) table.insert(seen, v) {body} end
            {visit} print(table.concat(seen, ' '))"
        ));
        assert_eq!(printed, [expected], "{visit}");
    }
}

fn spaced(numbers: impl Iterator<Item = u32>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn keys_of_every_type_have_their_place() {
    let setup = "local keys = { 1, 2, 7, 900, -3, -0.5, 0, 1.5, vector.create(-2, 5), vector.create(-1, 0),
            vector.create(-1, 3), '', 'B', 'a', 'a10', 'a2', self.node, {}, buffer.create(1), true, false }
        for n = #keys, 1, -1 do t[keys[n]] = n end";
    assert_visits(setup, "", &spaced(1..=21));
}

#[test]
fn keys_that_come_and_go_keep_their_order_whenever_garbage_is_collected() {
    let run = |period: u32| {
        let code = format!(
            "{COLLECT} local buffs, sum = {{}}, 0
            function S:update()
                local name = `buff{{math.random(40)}}`
                buffs[name] = if buffs[name] then nil else game.step
                if game.step % {period} == 0 then collect() end
                local last = ''
                for key, since in buffs do
                    assert(key > last and (last ~= '' or key == next(buffs)))
                    last, sum = key, (sum * 31 + since) % 1000003
                end
                if game.step == 199 then print(sum) end
            end"
        );
        game_of(&code).run(200).printed().remove(0)
    };
    assert_eq!([run(3), run(17)], [run(1000), run(1000)]);
}

#[test]
fn keys_that_a_table_once_held_leave_no_trace() {
    let setup = "local objects = {}
        for n = 10, 40 do objects[n] = {} t[objects[n]] = 0 t[`k{n}`] = n end
        for _, object in objects do t[object] = nil end";
    assert_visits(setup, "", &spaced(10..=40));
}

#[test]
fn a_few_objects_among_many_other_keys_come_last() {
    let setup = "for n = 100, 600 do t[`k{n}`] = n end for n = 601, 603 do t[{}] = n end";
    assert_visits(setup, "", &spaced(100..=603));
}

#[test]
fn a_list_with_holes_goes_by_its_indices_however_it_was_filled() {
    assert_visits("for n = 90, 3, -3 do t[n] = n end", "", &spaced((3..=90).step_by(3)));
    assert_visits("for n = 1, 9 do t[n] = n end t[1], t[4], t[9] = nil", "", "2 3 5 6 7 8");
}

#[test]
fn built_in_functions_and_libraries_have_a_fixed_order() {
    let setup =
        "for n, key in { math, math.abs, math.cos, string, next, game, input, scene, ease } do t[key] = n end
        local first = {} for _, n in t do table.insert(first, n) end
        assert(table.concat(first, '', 1, 5) == '12345')
        t[game], t[input], t[scene] = nil";
    assert_visits(setup, "", "1 2 3 4 5 9");
    let code = "function S:ready() local t, all = {}, ''
        for _, library in { scene, game, input, players } do
            for name, member in pairs(library) do t[member] = name end
        end
        for _, name in t do all ..= name end print(all)
    end";
    let folder = game_of(code).on_disk();
    assert_eq!(succeed(&folder, "--frames 1"), succeed(&folder, "--frames 1"));
}

#[test]
fn entries_can_be_cleared_and_changed_during_a_loop() {
    let setup = "t = { 1, 2, a = 3, b = 4, c = 5, d = 6 } t[{}] = 7 t[{}] = 8";
    assert_visits(setup, "t[k] = nil collect()", "1 2 3 4 5 6 7 8");
    assert_visits(setup, "t[2], t.b, t.d = nil, nil, 60", "1 3 5 60 7 8");
    assert_visits(setup, "for _ in t do end next(t, (next(t)))", "1 2 3 4 5 6 7 8");
}

#[test]
fn a_loop_finds_the_keys_that_were_changed_since_the_last() {
    let setup = "t = { a = 1, b = 0, d = 3 } for _ in t do end next(t, 'a') t.b, t.c = nil, 2";
    assert_visits(setup, "", "1 2 3");
}

#[test]
fn next_goes_through_a_large_table_within_a_calls_time() {
    let code = "local t, count = {}, 0
        for n = 1, 20000 do t[`k{n}`] = true end
        local key = next(t)
        while key do
            if next(t) ~= nil and not not next(t) and next(t) then count += 1 end
            key = next(t, key)
        end
        print(count)";
    assert_eq!(ready(code), ["20000"]);
}

#[test]
fn next_gives_the_first_key_wherever_that_can_be_seen() {
    let code = "local t, own = {}, { next = function() return nil end }
        for n = 99, 10, -1 do t[`k{n}`] = n end
        print(next(t) or 0, t and next(t), 'k10' == next(t) == true, next(t) == 'k10', not next(t):find('k10'))
        print(next({}) == nil, not next({ [false] = 1 }), not next({ [false] = 1, a = 1 }), own.next(t) == nil)
        print(next(t, 'k99') == nil, next(t, 'k98') == nil)
        local function next() return nil end
        print(next(t) == nil)";
    assert_eq!(ready(code), ["k10 k10 true true false", "true true false true", "true false", "true"]);
}

#[test]
fn a_table_that_was_visited_can_still_be_collected() {
    let code = "local weak = setmetatable({}, { __mode = 'v' })
        local function visit()
            local t = {}
            for _ = 1, 5 do t[{ t }] = true end
            for _ in t do end
            next(t, (next(t)))
            weak[1] = t
        end
        coroutine.wrap(visit)() collect() print(weak[1])";
    assert_eq!(ready(&format!("{COLLECT} {code}")), ["nil"]);
}
