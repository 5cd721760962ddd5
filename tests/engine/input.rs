//! Actions, recordings and menus.

use playfield::Recording;
use playfield::document::Source;
use playfield::world::{Control, InputEvent, Key};

use crate::scripts::scripted;
use crate::support::*;

const ACTIONS: &str = r#"<action name="jump"><key key="Space"/><mouse button="WheelUp"/><gamepad button="South" device="1"/></action>
    <action name="left" deadzone="0.2"><key key="A"/><axis axis="LeftX" direction="-1"/></action>
    <action name="right"><key key="D"/></action><action name="up"/><action name="down"><key key="S"/></action>"#;

fn watching(update: &str) -> Project {
    scripted(&format!("function S:update() {update} end")).settings("", ACTIONS)
}

fn jumps() -> Project {
    watching(
        "if input.justPressed('jump') then print('down', game.step) end if input.justReleased('jump') then print('up', game.step) end",
    )
}

#[test]
fn keys_the_wheel_gamepads_and_direct_presses_all_work_an_action() {
    let recording = "1 key Space down\n2 key Space down\n3 key Space up\n5 button WheelUp down\n8 gamepad 0 South down\n9 gamepad 1 South down\n10 gamepad 1 South up\n12 press jump\n14 release jump";
    assert_eq!(
        jumps().play(recording, 20).printed().join(", "),
        "down 1, up 3, down 5, up 6, down 9, up 10, down 12, up 14"
    );
}

#[test]
fn a_tap_between_two_steps_is_seen_by_exactly_one() {
    assert_eq!(jumps().play("1 key Space down\n1 key Space up", 5).printed(), ["down 1", "up 2"]);
}

#[test]
fn losing_focus_lets_go_of_held_keys() {
    let mut run = jumps().start();
    run.game.send(InputEvent::Down(Control::Key(Key::Space)));
    run.step(2).game.send(InputEvent::FocusLost);
    assert_eq!(run.step(2).printed(), ["down 0", "up 2"]);
}

#[test]
fn a_stick_counts_from_its_deadzone_and_a_direction_is_never_longer_than_one() {
    let project = watching(
        "local v = input.vector('left', 'right', 'up', 'down') print(string.format('%.2f %.2f', input.axis('left', 'right'), vector.magnitude(v)))",
    );
    let recording = "0 axis 0 LeftX -0.2\n1 axis 0 LeftX -0.6\n2 axis 0 LeftX 1\n3 key D down\n3 key S down";
    assert_eq!(project.play(recording, 4).printed(), ["0.00 0.00", "-0.50 0.50", "0.00 0.00", "1.00 1.00"]);
}

#[test]
fn unplugging_a_gamepad_moves_the_later_ones_down() {
    let mut run = jumps().play("0 gamepad 2 South down", 1);
    run.game.send(InputEvent::Unplugged(0));
    assert_eq!(run.step(1).printed(), ["down 1"]);
}

#[test]
fn the_pointer_and_typed_text_reach_scripts() {
    let project = watching("print(input.mousePosition().y, input.mouseDown('Left'), input.text())");
    assert_eq!(
        project
            .play("# comment\r\n\r\n1 text a #1 text\r\n0 mouse 3 4.5 # here\r\n0 button Left down", 3)
            .printed(),
        ["4.5 true ", "4.5 true a #1 text", "4.5 true "]
    );
}

#[test]
fn an_unknown_action_reads_as_released_with_one_warning() {
    let mut run = watching("print(input.pressed('jmup'))").start();
    assert_eq!(run.step(2).printed(), ["false", "false"]);
    assert_eq!(
        run.problems(),
        [r#"S.luau:1 unknown-action: the project has no input action "jmup"; did you mean "jump"?"#]
    );
}

#[test]
fn every_wrong_line_of_a_recording_is_reported() {
    let report =
        Recording::parse(Source::new("a.input", "1 key Spase down\nten press x\n2 prss x\n3 mouse 1"))
            .unwrap_err();
    let found: Vec<_> = report
        .problems()
        .iter()
        .map(|problem| (problem.line(), problem.message().rsplit("; ").next().unwrap()))
        .collect();
    let start = r#"a line must start with its step, a whole number from 0, not "ten""#;
    assert_eq!(
        found,
        [
            (1, r#"did you mean "Space"?"#),
            (2, start),
            (3, r#"did you mean "press"?"#),
            (4, "write this event as STEP mouse X Y")
        ]
    );
}

#[test]
fn escape_quits_unless_an_action_binds_it() {
    assert!(Project::new("").play("0 key Escape down", 1).game.has_quit());
    let bound = Project::new("").settings("", r#"<action name="pause"><key key="Escape"/></action>"#);
    assert!(!bound.play("0 key Escape down", 1).game.has_quit());
}

fn menu(attributes: &str, actions: &str) -> Project {
    let listeners = ["ButtonPressed", "FocusChanged", "BackPressed"]
        .map(|event| format!(r#"<listener event="on{event}" handler="{event}"/>"#));
    let items =
        r#"<item label="Stay"/><item label="Other" action="scene:Other"/><item label="Quit" action="quit"/>"#;
    Project::new(&format!(r#"<node kind="Menu" name="Menu" x="200" y="20" {attributes}>{items}{}<script name="S"/></node>"#, listeners.concat()))
        .settings(r#"width="400" height="300""#, &format!(r#"<scene name="Other" path="scenes/Other.scene.xml"/>{actions}"#))
        .scene("Other", "", "")
        .script("S", "function S:ButtonPressed(_, row) print('pressed', row) end function S:BackPressed() print('back') end
            function S:FocusChanged(_, row) print('focus', row, 'at', game.step) end")
}

#[test]
fn a_menu_wraps_round_and_its_buttons_do_their_actions() {
    let run = menu("", "").play("1 key Up down\n2 key Up up\n3 key Enter down", 4);
    assert_eq!(run.printed(), ["focus 2 at 1", "pressed 2"]);
    assert!(run.game.has_quit());
    assert_eq!(
        menu("", "").play("1 key S down\n3 gamepad 0 South down", 5).game.world().scene().name,
        "Other"
    );
}

#[test]
fn a_held_direction_repeats_after_a_pause() {
    assert_eq!(
        menu("", "").play("0 key Down down", 36).printed(),
        ["focus 1 at 0", "focus 2 at 24", "focus 0 at 29", "focus 1 at 34"]
    );
}

#[test]
fn the_mouse_focuses_the_row_it_moves_over_and_presses_only_on_a_row() {
    let mut run = menu("", "").play("1 mouse 30 100\n2 mouse 30 83\n3 button Left down\n4 button Left up\n5 mouse 370 30\n6 button Left down", 2);
    assert_eq!(
        [run.pixel(40, 40), run.pixel(40, 110)].map(|color| color.to_string()),
        ["#232a41", "#78c8ff"]
    );
    assert_eq!(run.step(6).printed(), ["focus 1 at 1", "focus 0 at 5", "pressed 0"]);
}

#[test]
fn a_pointer_that_rests_on_a_row_does_not_take_the_focus_back() {
    let run = menu("", "").play("0 mouse 200 30\n2 key Down down\n3 mouse 200 30", 5);
    assert_eq!(run.printed(), ["focus 1 at 2"]);
}

#[test]
fn a_hidden_menu_takes_no_input_and_one_that_hears_back_keeps_escape_from_quitting() {
    assert_eq!(menu(r#"visible="false""#, "").play("1 key Enter down", 3).printed().len(), 0);
    let run = menu("", "").play("1 key Escape down", 3);
    assert_eq!((run.printed(), run.game.has_quit()), (vec!["back".to_owned()], false));
}

#[test]
fn a_projects_own_ui_actions_replace_the_standard_keys() {
    let project = menu("", r#"<action name="ui_accept"><key key="X"/></action>"#);
    assert_eq!(project.play("1 key Enter down\n3 key X down", 5).printed(), ["pressed 0"]);
}
