//! Nothing of the machine shows through Luau.

use super::*;
use crate::scripts::ready;

#[test]
#[cfg(not(target_env = "msvc"))]
fn maths_rounds_as_the_libm_crate_does_however_it_is_called() {
    type Exact = fn(f64) -> f64;
    let functions: [(&str, Exact); _] = [
        ("math.sin(X)", libm::sin),
        ("math.cos(X)", libm::cos),
        ("math.tan(X)", libm::tan),
        ("math.asin(X)", libm::asin),
        ("math.acos(X)", libm::acos),
        ("math.atan(X)", libm::atan),
        ("math.sinh(X)", libm::sinh),
        ("math.cosh(X)", libm::cosh),
        ("math.tanh(X)", libm::tanh),
        ("math.exp(X)", libm::exp),
        ("math.log(X)", libm::log),
        ("math.log10(X)", libm::log10),
        ("math.log(X, 2)", libm::log2),
        ("math.atan2(X, 0.3)", |x| libm::atan2(x, 0.3)),
        ("math.pow(X, 1.7)", |x| libm::pow(x, 1.7)),
        ("X ^ 1.7", |x| libm::pow(x, 1.7)),
        ("X ^ X", |x| libm::pow(x, x)),
        ("select(2, pcall(math.exp, X))", libm::exp),
    ];
    let inputs = || (1..300).map(|part| f64::from(part) / 301.0);
    for (call, exact) in functions {
        let constants: String =
            inputs().map(|x| format!("print({}) ", call.replace('X', &x.to_string()))).collect();
        let printed =
            ready(&format!("for part = 1, 299 do local X = part / 301 print({call}) end {constants}"));
        let results: Vec<f64> = printed.iter().map(|line| line.parse().unwrap()).collect();
        assert!(results == inputs().chain(inputs()).map(exact).collect::<Vec<_>>(), "{call}");
    }
}

#[test]
fn keys_that_are_tables_functions_coroutines_or_nodes_come_in_the_order_they_were_made() {
    let loops = [
        "for _, n in set do add(n) end",
        "for _, n in pairs(set) do add(n) end",
        "for _, n in next, set do add(n) end",
        "for key, n in set do add(n) set[key] = nil end",
        "local key, n = next(set) while key do add(n) set[key] = nil key, n = next(set, key) end",
        "for _, n in setmetatable({}, { __iter = function() return pairs(set) end }) do add(n) end",
        "for _, n in pairs(setmetatable(set, { __iter = error })) do add(n) end",
    ];
    for make in [
        "{}",
        "function() return n end",
        "coroutine.create(print)",
        "buffer.create(1)",
        "scene.create('Node2D')",
    ] {
        for visit in loops {
            let printed = ready(&format!(
                "local keys, set, seen = {{}}, {{}}, {{}}
                for n = 1, 40 do keys[n] = {make} table.create(n * 50) end
                for n = 40, 1, -1 do set[keys[n]] = n end
                local function add(n) table.insert(seen, n) end
                {visit} print(table.concat(seen, ' '))"
            ));
            assert_eq!(
                printed,
                [(1..=40).map(|n| n.to_string()).collect::<Vec<_>>().join(" ")],
                "{make}: {visit}"
            );
        }
    }
}

#[test]
fn a_weak_table_can_be_visited_while_it_is_being_collected() {
    let code = "local weak, kept, found = setmetatable({}, { __mode = 'ks' }), {}, 0
        weak[kept] = true
        for _ = 1, 300 do
            weak[table.create(20000)] = false
            for key, isKept in weak do found += if isKept and key == kept then 1 else 0 end
        end
        print(found)";
    assert_eq!(ready(code), ["300"]);
}

#[test]
fn loops_are_found_only_in_code() {
    let code = r#"
        -- for a in b do
        --[==[ in ]] do ]==]
        print("in \" x do", 'in y do', [[in z do]], `in \{ \u{41} {(function() for _, v in { "}" } do return v end end)()} do`)
        for word in string.gmatch("p do q", "%a+") --[[ do ]] do print(word) end
        for n in (function() do end local left = 1 return function() left -= 1 return if left == 0 then 7 else nil end end)()do print(n) end
        for n in function(_, last) do end return if last then nil else 8 end do print(n) end
        for n in setmetatable({}, { __call = function(_, _, last) return if last then nil else 9 end }) do print(n) end"#;
    assert_eq!(ready(code), [r#"in " x do in y do in z do in { A } do"#, "p", "do", "q", "7", "8", "9"]);
}

#[test]
fn a_mistake_in_a_loop_is_reported_as_it_was_written() {
    for (code, message) in [
        ("\nfor k in nil do end", "attempt to iterate over a nil value"),
        ("\nfor k in pairs(3) do end", "invalid argument #1 to 'pairs' (table expected, got number)"),
        ("\nfor k in a b do end", "Expected 'do' when parsing for loop, got 'b'"),
        ("\nprint(gcinfo())", "gcinfo would differ from run to run"),
    ] {
        let problems = game_of(code).start().step(1).problems();
        assert!(problems[0].starts_with(&format!("S.luau:2 script-error: {message}")), "{problems:?}");
    }
}

#[test]
fn objects_are_named_by_a_count_instead_of_an_address() {
    let code = "local a, own = {}, setmetatable({}, { __tostring = function() return 'mine' end })
        print(a, `{print} {own} {self.node}`, string.format('%* %d', coroutine.running(), 5))";
    let [a, function, thread] = [3, 1, 2].map(|number| format!("{number:#018x}"));
    let printed = ready(code);
    assert!(printed[0].starts_with(&format!("table: {a} function: {function} mine ")), "{printed:?}");
    assert!(printed[0].ends_with(&format!(" thread: {thread} 5")), "{printed:?}");
    assert_eq!(
        ready("local a = {} print(tostring(a) == `{a}`, tostring(a) == tostring({}))"),
        ["true false"]
    );
}

#[test]
fn the_clock_and_the_date_follow_the_steps_from_the_recordings_date() {
    let code = "function S:update() if game.step == 90 then
        print(os.clock(), os.time(), os.date('%Y-%m-%d %H:%M:%S %z %%z'), os.date('!%H'), os.date('*t').hour)
    end end";
    let folder = game_of(code).file("a.input", "0 date 1700000000 -12600\n91 end").on_disk();
    assert_eq!(succeed(&folder, "--frames 91"), "1.5\t946684801\t2000-01-01 00:00:01 +0000 %z\t00\t0\n");
    assert_eq!(
        succeed(&folder, "--input a.input"),
        "1.5\t1700000001\t2023-11-14 18:43:21 -0330 %z\t22\t18\n"
    );
}
