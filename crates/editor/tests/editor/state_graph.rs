use egui::{Key, vec2};

use crate::support::*;

const MACHINE: &str = r#"
<node kind="StateMachine" name="Brain" start="run">
  <param name="speed"/>
  <state name="idle" x="0" y="0"/>
  <state name="run" x="240" y="0"/>
  <transition from="idle" to="run" when="speed > 10"/>
</node>"#;

fn editing(nodes: &str) -> Session {
    let mut editor = Project::with_scene(nodes).edit();
    editor.click("Brain node");
    editor
}

#[track_caller]
fn expect_one_step(editor: &mut Session, nodes: &str) {
    assert_eq!(editor.saved(SCENE), scene(nodes));
    editor.undo();
    assert_eq!(editor.saved(SCENE), scene(MACHINE));
}

#[test]
fn states_are_added_connected_and_moved() {
    let mut editor = editing(MACHINE);
    editor.drag(editor.place_of("Connect run"), editor.place_of("idle box"));
    editor.picture("states");
    expect_one_step(
        &mut editor,
        &MACHINE.replace("</node>", "  <transition from=\"run\" to=\"idle\"/>\n</node>"),
    );

    let scale = editor.place_of("run box").distance(editor.place_of("idle box")) / 240.0;
    editor.drag(editor.place_of("idle box"), editor.place_of("idle box") + vec2(0.0, 50.0 * scale));
    expect_one_step(&mut editor, &MACHINE.replace("x=\"0\" y=\"0\"", "x=\"0\" y=\"50\""));

    editor.click("New State");
    expect_one_step(
        &mut editor,
        &MACHINE.replace("  <transition", "  <state name=\"state\" x=\"420\" y=\"0\"/>\n  <transition"),
    );
}

#[test]
fn what_names_a_state_follows_its_new_name_and_goes_with_it() {
    let mut editor = editing(MACHINE);
    editor.click("run box");
    editor.enter("State name", "dash");
    expect_one_step(&mut editor, &MACHINE.replace("\"run\"", "\"dash\""));

    editor.click("run box");
    editor.key(Key::Delete);
    let left = "<node kind=\"StateMachine\" name=\"Brain\">\n  <param name=\"speed\"/>\n  <state name=\"idle\" x=\"0\" y=\"0\"/>\n</node>";
    expect_one_step(&mut editor, left);
}

#[test]
fn a_mistake_in_a_condition_is_shown_beside_it() {
    let mut editor = editing(MACHINE);
    editor.click("idle to run");
    editor.enter("StateTransition when", "sped < 3");
    assert!(editor.says("did you mean \"speed\""));
    expect_one_step(&mut editor, &MACHINE.replace("speed > 10", "sped &lt; 3"));
}

#[test]
fn states_that_have_no_places_are_spread_out_without_changing_the_file() {
    let nodes = MACHINE.replace(" x=\"0\" y=\"0\"", "").replace(" x=\"240\" y=\"0\"", "");
    let mut editor = editing(&nodes);
    assert!(!editor.widget("idle box").rect().intersects(editor.widget("run box").rect()));
    assert_eq!(editor.saved(SCENE), scene(&nodes));
}

#[test]
fn states_that_are_too_close_together_keep_their_arrangement() {
    let editor = editing(&MACHINE.replace("x=\"240\" y=\"0\"", "x=\"-30\" y=\"0\""));
    let [idle, run] = ["idle box", "run box"].map(|state| editor.widget(state).rect());
    assert!(run.right() < idle.left() && run.top() == idle.top());
}
