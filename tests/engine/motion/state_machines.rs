use playfield::prelude::*;

use super::{assert_problems, scripted, when_ready};
use crate::support::Project;

const BODY: &str = r#"<node kind="AnimatedSprite" name="Body" texture="red.png" columns="2"><animation name="idle" loop="true" fps="10"/><animation name="hurt" fps="10"/></node>"#;

/// A machine `M`, as `m` in `code`, that animates `Body` and prints the step and each state it enters.
fn machine(parts: &str, code: &str) -> Project {
    let nodes = format!("{BODY}<node kind=\"StateMachine\" name=\"M\" animates=\"../Body\">\n{parts}</node>");
    let listen = r#"local m, body = self.node:find("M"), self.node:find("Body")
      self:listen(m, "onStateEntered", function(_, name) print(game.step, name) end)"#;
    when_ready(&nodes, &format!("{listen}\n{code}"))
}

#[test]
fn a_trigger_plays_an_animation_whose_end_leads_back() {
    let parts = r#"<param name="hp" value="3"/><param name="hit" type="Trigger"/>
      <state name="calm" animation="idle"/><state name="ouch" animation="hurt"/>
      <transition from="*" to="ouch" when="hit and hp &gt; 0"/><transition from="ouch" to="calm" onFinished="true"/>"#;
    let code = r#"wait(0.5) m:trigger("hit") wait() print(body.animation, m:getParam("hit"), m.previousState)
      wait(0.5) m:setParam("hp", 0) m:trigger("hit") wait(0.5) print(m:getParam("hit"), body.animation) m:setParam("hp", 1)"#;
    let wanted = ["0 calm", "30 ouch", "hurt false calm", "42 calm", "true idle", "91 ouch"];
    assert_eq!(machine(parts, code).run(95).printed(), wanted);
}

#[test]
fn timed_transitions_count_from_entering_and_one_to_itself_enters_again() {
    let parts = r#"<state name="a"/><state name="b"/><transition from="a" to="b" after="0.5"/><transition from="b" to="b" after="0.25"/>"#;
    let run = machine(parts, "").run(64);
    assert_eq!(run.printed(), ["0 a", "30 b", "45 b", "60 b"]);
    assert_eq!(run.get("M", "timeInState"), "0.05");
}

#[test]
fn a_loop_of_transitions_takes_one_a_step_and_any_state_is_not_its_own() {
    let circle =
        r#"<state name="a"/><state name="b"/><transition from="a" to="b"/><transition from="b" to="a"/>"#;
    assert_eq!(machine(circle, "").run(4).printed(), ["0 a", "1 b", "2 a", "3 b"]);
    let any = r#"<state name="a"/><state name="b"/><transition to="b"/>"#;
    assert_eq!(machine(any, "").run(4).printed(), ["0 a", "1 b"]);
}

#[test]
fn handlers_that_travel_for_ever_are_stopped() {
    let code = r#"self:listen(m, "onStateExited", function() m:travel("a") end) wait() m:travel("a")"#;
    assert_problems(&machine(r#"<state name="a"/>"#, code).start().step(3).problems(), &["without end"]);
}

#[test]
fn priority_guard_can_exit_and_interrupts_choose_the_way() {
    let taken = |state: &str, ways: &str| {
        let parts =
            format!(r#"<param name="no"/><state name="a" {state}/><state name="b"/><state name="c"/>{ways}"#);
        machine(&parts, "").run(2).get("M", "state")
    };
    let two =
        |first: &str, second: &str| format!(r#"<transition to="b" {first}/><transition to="c" {second}/>"#);
    assert_eq!(taken("", &two("", "")), "b");
    assert_eq!(taken("", &two("", r#"priority="1""#)), "c");
    assert_eq!(taken("", &two(r#"guard="no""#, "")), "c");
    assert_eq!(taken(r#"canExit="no""#, &two("", "")), "a");
    assert_eq!(taken(r#"canExit="no""#, &two("", r#"interrupts="true""#)), "c");
}

#[test]
fn a_change_sends_its_events_in_order() {
    let parts = r#"<state name="a" onExit="bye"/><state name="b" onEnter="hello"/><transition to="b"/>"#;
    let code = r#"self:listen(m, "onStateExited", function(_, name) print("left", name) end)
      self:listen(m, "onStateEvent", function(_, name) print(name) end)
      self:listen(m, "onTransition", function(_, way) print(way.from, way.to) end)"#;
    assert_eq!(machine(parts, code).run(2).printed(), ["0 a", "left a", "bye", "a b", "1 b", "hello"]);
}

#[test]
fn a_state_sets_its_animations_speed_and_looping_while_it_lasts() {
    let parts = r#"<state name="a" animation="idle" loop="Once" speed="2"/><state name="b" animation="hurt" loop="Loop"/>
      <transition from="a" to="b" onFinished="true"/><transition from="b" to="a" onFinished="true"/>"#;
    let run = machine(parts, "body.speed = 0.5").run(90);
    assert_eq!(run.printed(), ["0 a", "6 b"]);
    assert_eq!([run.get("Body", "speed"), run.get("Body", "playing")], ["0.5", "true"]);
}

#[test]
fn travel_enters_again_and_setting_the_state_does_not() {
    let code = r#"print(m.state) wait(0.1) m.state = "b" wait(0.1) m.state = "b" wait(0.1) m:travel("b") print(body.frame)"#;
    let run = machine(r#"<state name="a"/><state name="b" animation="hurt"/>"#, code).run(20);
    assert_eq!(run.printed(), ["a", "0 a", "6 b", "0", "18 b"]);
}

#[test]
fn it_drives_an_animator_and_a_track_drives_it() {
    let nodes = r#"<node kind="Animator" name="A">
        <clip name="out" length="0.5"><track property="x"><key value="7"/><key time="0.5" value="37"/></track></clip>
        <clip name="stay"><track node="M" property="state"><key value=""/><key value="b"/><key time="0.5" value="c"/></track></clip></node>
      <node kind="StateMachine" name="M" animates="../A" start="a"><state name="c"/><state name="a" animation="out"/>
        <state name="b" animation="stay"/><transition from="a" to="b" onFinished="true"/></node>"#;
    let mut run = scripted(nodes, "").run(1);
    assert_eq!(run.get("Top", "x"), "7");
    assert_eq!([29, 1, 29, 1].map(|steps| run.step(steps).get("M", "state")), ["a", "b", "b", "c"]);
}

#[test]
fn it_holds_while_its_scene_is_paused() {
    let parts = r#"<state name="a"/><state name="b"/><transition to="b" after="0.1"/>"#;
    assert_eq!(machine(parts, "wait() scene.paused = true").run(30).get("M", "state"), "a");
}

#[test]
fn luau_builds_one_and_rust_steers_it() {
    let code = r#"scene.create("StateMachine", self.node, { name = "M" }):addParts({ start = "b",
      params = { { name = "go", type = "Bool", value = false } }, states = { { name = "a" }, { name = "b" } },
      transitions = { { from = "b", to = "a", when = "go" } } })"#;
    let mut run = when_ready("", code).run(5);
    let (machine, before) = (run.node("M"), run.get("M", "state"));
    StateMachine::set_param(&mut run.game.world_mut().node_mut(machine).unwrap(), "go", 1.0);
    assert_eq!([before, run.step(1).get("M", "state")], ["b", "a"]);
}

#[test]
fn check_finds_unknown_names() {
    let parts = r#"<param name="hp" value="many"/>
      <param name="is hurt"/>
      <state name="calm" animation="idel"/>
      <state name="calm"/>
      <transition from="clam" to="calm"/>
      <transition to="gone"/>"#;
    let wanted = [
        r#":4 bad-value: hp must be a number, true or false, not "many""#,
        ":5 bad-value: no condition can name",
        r#":6 unknown-animation: there is no animation "idel"; did you mean "idle"?"#,
        ":7 duplicate",
        r#":8 unknown-name: the StateMachine has no state "clam"; did you mean "calm"?"#,
        r#":9 unknown-name: the StateMachine has no state "gone""#,
    ];
    assert_problems(&machine(parts, "").check(), &wanted);
    assert_eq!(machine(parts, "").start().step(3).problems().len(), wanted.len());

    let alone = |attributes: &str| {
        scripted(
            &format!(r#"<node kind="StateMachine" {attributes}><state name="a" animation="idle"/></node>"#),
            "",
        )
        .check()
    };
    assert_problems(&alone(""), &[r#"nothing to animate: "Top" is a Node2D"#]);
    assert_problems(&alone(r#"start="z" animates="../Body""#), &["has no state \"z\"", "unknown-node"]);
}

#[test]
fn a_scripts_unknown_names_are_reported_at_its_line() {
    let problems = machine(r#"<param name="speed"/>"#, "m:setParam('sped', 1)\nm:travel('x')")
        .start()
        .step(2)
        .problems();
    assert_problems(
        &problems,
        &[r#"luau:3 unknown-name: the StateMachine has no parameter "sped"; did"#, "luau:4 unknown-name"],
    );
}
