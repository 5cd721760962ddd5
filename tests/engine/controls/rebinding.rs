use playfield::world::{Binding, MemoryStore};

use super::*;
use crate::saves::{holding, play_on, text_of};

const JUMPS: &str = "if input.justPressed('jump') then print('jump', game.step) end";
const LIST: &str = "print(table.concat(input.bindings('jump'), ', '))";

fn capturing(arguments: &str) -> Project {
    let ready = format!(
        "input.captureBinding({arguments}) print(input.capturing, waitFor(input, 'onCaptured').binding) {LIST}"
    );
    doing(&ready, &format!("{JUMPS} if input.justPressed('ui_accept') then print('accept') end"))
}

#[test]
fn the_next_key_replaces_the_actions_key_and_is_not_itself_a_press() {
    let run = capturing("'jump'")
        .play("2 key Enter down\n3 key Enter up\n4 key Space down\n6 key Space up\n7 key Enter down", 8);
    assert_eq!(run.printed(), ["jump key Enter", "key Enter, gamepad South 0", "accept", "jump 7", "accept"]);
}

#[test]
fn a_stick_is_captured_past_half_way_unless_it_was_already_pushed() {
    let recording = "0 axis 0 LeftY 1\n1 axis 0 LeftY 0.9\n2 axis 1 RightX -0.4\n3 axis 1 RightX -0.6\n5 axis 1 RightX 0\n6 axis 0 RightX -1";
    assert_eq!(
        capturing("'jump'").play(recording, 8).printed(),
        ["jump axis RightX -1 0", "key Space, axis RightX -1 0", "jump 6"]
    );
}

#[test]
fn a_capture_can_go_to_a_chosen_place_or_add_a_binding() {
    let list =
        |index| capturing(&format!("'jump', {index}")).play("1 button Right down", 2).printed().remove(1);
    assert_eq!([2, 3].map(list), ["key Space, mouse Right", "key Space, gamepad South 0, mouse Right"]);
}

#[test]
fn escape_or_a_finger_cancels_a_capture_and_does_not_quit() {
    for event in ["key Escape down", "touch 0 5 5"] {
        let run = capturing("'jump'").play(&format!("1 {event}"), 3);
        assert_eq!(
            (run.printed(), run.game.has_quit()),
            (vec!["jump nil".into(), "key Space, gamepad South 0".into()], false)
        );
    }
}

#[test]
fn bindings_are_set_looked_up_and_reset() {
    let ready = format!(
        "input.setBindings('jump', {{ 'key A', 'key Escape', 'key key=A' }}) {LIST}
         print(table.concat(input.actionsBoundTo('key A'), ' '), #input.actions())"
    );
    let update = format!("{JUMPS} if game.step == 2 then input.resetBindings() {LIST} end");
    let run = doing(&ready, &update).play("1 key Escape down", 3);
    assert_eq!(
        run.printed(),
        ["key A, key Escape", "jump left ui_left 11", "jump 1", "key Space, gamepad South 0"]
    );
    assert!(!run.game.has_quit());
}

#[test]
fn every_sort_of_binding_has_a_name_that_a_player_can_read() {
    let names = [
        ("key LeftShift", "Left Shift"),
        ("key Num7", "7"),
        ("key NumLock", "Num Lock"),
        ("key Keypad7", "Keypad 7"),
        ("key F10", "F10"),
        ("mouse Right", "Right Click"),
        ("mouse WheelUp", "Mouse Wheel Up"),
        ("gamepad South", "South Button"),
        ("gamepad DpadUp", "D-pad Up"),
        ("gamepad LeftStick", "Left Stick Press"),
        ("axis LeftY -1", "Left Stick Up"),
        ("axis RightX", "Right Stick Right"),
        ("axis LeftTrigger 1 2", "Left Trigger"),
    ];
    for (text, name) in names {
        assert_eq!(Binding::parse(text).unwrap().label(), name);
    }
}

#[test]
fn changed_bindings_are_kept_for_the_next_run() {
    let store = MemoryStore::default();
    let change = "print(input.loadBindings()) input.setBindings('jump', { 'mouse Left', 'axis RightTrigger 1 0' }) input.setBindings('left', {}) input.saveBindings()";
    assert_eq!(play_on(&store, &doing(change, "")).printed(), ["false"]);
    assert_eq!(
        text_of(&store, "bindings.txt"),
        "jump = mouse button=Left | axis axis=RightTrigger direction=1 device=0\nleft = \n"
    );
    let look =
        format!("print(input.loadBindings(), #input.bindings('left'), #input.bindings('right')) {LIST}");
    assert_eq!(
        play_on(&store, &doing(&look, "")).printed(),
        ["true 0 1", "mouse Left, axis RightTrigger 1 0"]
    );
}

#[test]
fn a_wrong_line_of_saved_bindings_costs_only_that_line() {
    let store = holding(
        "bindings.txt",
        "\u{feff}gone = key key=G\r\nleft = key key=Spase\r\n\r\njump=key J\r\nnonsense",
    );
    let run =
        play_on(&store, &doing(&format!("input.loadBindings() print(input.bindings('left')[1]) {LIST}"), ""));
    assert_eq!(run.printed(), ["key A", "key J"]);
    assert_eq!(
        run.problems(),
        [
            r#"bindings.txt:2 bad-value: there is no key "Spase"; did you mean "Space"?"#,
            "bindings.txt:5 bad-value: a line must be ACTION = BINDING | BINDING; ignoring it"
        ]
    );
}

#[test]
fn check_finds_a_misspelt_action_or_binding() {
    assert_eq!(
        doing("input.captureBinding('jmup')", "\ninput.bindingName('Space')").check(),
        [
            r#"S.luau:1 unknown-action: the project has no input action "jmup"; did you mean "jump"?"#,
            r#"S.luau:2 bad-value: "Space" is not a binding"#
        ]
    );
}

#[test]
fn a_capture_keeps_the_number_of_the_actions_gamepad_or_its_lack_of_one() {
    let captured = |action| capturing(action).play("1 gamepad 0 West down", 2).printed().remove(0);
    assert_eq!(["'jump'", "'jump', 3"].map(captured), ["jump gamepad West 0"; 2]);
    assert_eq!(["'left'", "'right'"].map(captured), ["left gamepad West", "right gamepad West"]);
}
