//! What happens when a script goes wrong, or reaches too far.

use playfield::prelude::*;

use crate::scripts::{ready, scripted};
use crate::support::*;

#[test]
fn a_wrong_name_or_value_is_an_error_that_a_script_can_catch_as_text() {
    let refusal = |statement: &str| {
        ready(&format!("local node = self.node print(select(2, pcall(function() {statement} end)))"))[0]
            .clone()
    };
    assert_eq!(refusal("node.x = 'far'"), r#"scripts/S.luau:1: x must be a number, not "far""#);
    assert_eq!(refusal("node.x = 0 / 0"), "scripts/S.luau:1: x must be a number, not NaN");
    assert_eq!(refusal("node.path = 'A'"), "scripts/S.luau:1: path is read-only");
    assert_eq!(
        refusal("return node.visibel"),
        r#"scripts/S.luau:1: the Node2D "Hero" has no property or method "visibel"; did you mean "visible"?"#
    );
    assert_eq!(
        refusal("node.find('Sword')"),
        "scripts/S.luau:1: call find with a colon, as in node:find(...)"
    );
    assert_eq!(refusal("input.pressed()"), "scripts/S.luau:1: input.pressed: action must be text, not nil");
}

#[test]
fn a_slip_in_the_api_says_what_was_meant() {
    for (slip, message) in [
        ("input.presed('a')", r#"there is no input.presed; did you mean "pressed"?"#),
        ("scene.pause = true", r#"scene.pause cannot be set; did you mean "paused"?"#),
        ("self.after(1, print)", "call after with a colon"),
        ("self.node.x = 1e300", "not 1e300, which is too large"),
        ("waitFor(self.node, 'onExitt')", r#"no script lists the event "onExitt"; did you mean "onExit"?"#),
    ] {
        let problems = scripted(&format!("function S:ready() {slip} end")).start().step(1).problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("S.luau:1") && problems[0].contains(message),
            "{problems:?}"
        );
    }
}

#[test]
fn a_removed_node_is_named_when_it_is_used_even_after_its_slot_is_taken() {
    let code = "function S:ready() self.sword = self.node:find('Sword') self.sword:remove() wait() scene.create('Label') wait()
        print(self.sword:isAlive())\nprint(self.sword.x) end";
    let mut run = scripted(code).start();
    assert_eq!(run.step(4).printed(), ["false"]);
    assert_eq!(
        run.problems(),
        [r#"S.luau:3 script-error: the node "Hero/Sword" was removed (script S on node "Hero")"#]
    );
}

#[test]
fn a_removed_node_is_refused_however_it_is_used() {
    for statement in
        ["_ = sword.position", "sword.y = 1", "sword.opacity = 1", "sword:find('A')", "draw.gizmos(sword)"]
    {
        let code = format!("local sword = self.node:find('Sword') sword:remove() wait() wait() {statement}");
        assert_eq!(
            scripted(&format!("function S:ready() {code} end")).start().step(4).problems(),
            [r#"S.luau:1 script-error: the node "Hero/Sword" was removed (script S on node "Hero")"#]
        );
    }
}

#[test]
fn an_update_that_is_replaced_is_called_and_one_that_is_taken_away_is_an_error() {
    let code = "function S:update() print('old') self.update = function() print('new') S.update, self.update = nil end end";
    let mut run = scripted(code).start();
    assert_eq!(run.step(4).printed(), ["old", "new"]);
    assert!(matches!(&run.problems()[..], [problem] if problem.contains("missing method 'update'")));
}

#[test]
fn an_error_is_reported_once_and_stops_only_its_script_on_its_node() {
    let node = |name: &str, fails: bool| {
        format!(
            r#"<node name="{name}"><script name="S"><prop name="fails" value="{fails}"/></script><script name="Walk"/></node>"#
        )
    };
    let mut run = Project::new(&[node("A", true), node("B", false), node("C", true)].concat())
        .script("S", "S.props = { fails = false }\nfunction S:update()\nself.node.y += 1\nif self.fails then local _ = self.nothing.x end\nend")
        .script("Walk", "function S:update() self.node.x += 1 end")
        .start();
    assert_eq!(
        run.step(5).problems(),
        [r#"S.luau:4 script-error: attempt to index nil with 'x' (script S on node "A")"#]
    );
    assert_eq!(
        ["A", "B", "C"].map(|name| run.position(name)),
        [vec2(5.0, 1.0), vec2(5.0, 5.0), vec2(5.0, 1.0)]
    );
}

#[test]
fn an_error_of_any_value_in_any_kind_of_call_has_a_line() {
    for code in [
        "function S:ready()\nerror({}) end",
        "function S:update()\nerror('plain', 0) end",
        "function S:ready() self:after(0, function()\nerror() end) end",
        "function S:ready() wait()\nself:nothing() end",
        "\nerror('at load')",
    ] {
        let problems = scripted(code).start().step(3).problems();
        assert!(
            problems.len() == 1 && problems[0].starts_with("S.luau:2 script-error"),
            "{code}: {problems:?}"
        );
    }
}

#[test]
fn an_endless_loop_is_stopped_even_inside_pcall() {
    let mut run =
        scripted("function S:update()\nwhile true do pcall(function() while true do end end) end\nend")
            .start();
    let problems = run.step(3).problems();
    assert!(
        problems.len() == 1 && problems[0].starts_with("S.luau:2 script-error: the script ran for 3 seconds"),
        "{problems:?}"
    );
}

#[test]
fn runaway_recursion_memory_and_events_are_stopped() {
    let cases = [
        ("local function f() return 1 + f() end f()", "stack overflow"),
        ("local t = {} while true do table.insert(t, buffer.create(2^26)) end", "more memory than the limit"),
        (
            "self:listen(self.node, 'echo', function() self:emit('echo') self:emit('echo') end) self:emit('echo')",
            "without end",
        ),
        ("local function f() self:start(f) end f()", "stack overflow"),
    ];
    for (body, cause) in cases {
        let problems = scripted(&format!("function S:ready() {body} end")).start().step(2).problems();
        assert!(problems.len() == 1 && problems[0].contains(cause), "{body}: {problems:?}");
    }
}

#[test]
fn the_sandbox_has_no_way_out_and_files_do_not_share_globals() {
    assert_eq!(
        ready("print(io, os.execute, os.getenv, loadstring, dofile, package, getfenv)"),
        ["nil nil nil nil nil nil nil"]
    );
    assert_eq!(
        ready("print((pcall(function() math.floor = nil end)), (pcall(require, '../../outside')))"),
        ["false false"]
    );
    let project = scripted("leak = 1 function S:ready() print(leak, require('./other').read()) end")
        .script("other", "function S.read() return leak end");
    assert_eq!(project.run(1).printed(), ["1 nil"]);
}
