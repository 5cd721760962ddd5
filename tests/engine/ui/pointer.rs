//! Working controls by mouse and finger.

use super::*;

#[test]
fn a_button_fires_when_it_is_let_go_inside() {
    let project = controls(&buttons("A"));
    let held = act(&project, "mouse 5 5; button Left down");
    assert_eq!((focused(&held), held.printed().len()), ("A".into(), 0));
    for (moves, presses) in [("mouse 99 29", 1), ("mouse 101 5", 0), ("mouse 101 5; mouse 9 9", 1)] {
        let run = act(&project, &format!("mouse 5 5; button Left down; {moves}; button Left up"));
        assert_eq!(run.printed().len(), presses, "{moves}");
    }
    assert_eq!(act(&project, "mouse 200 5; button Left down; mouse 5 5; button Left up").printed().len(), 0);
}

#[test]
fn a_click_that_begins_and_ends_between_two_steps_counts() {
    let run = controls(&buttons("A")).play("1 mouse 5 5\n1 button Left down\n1 button Left up", 3);
    assert_eq!(run.printed(), ["A Pressed"]);
}

#[test]
fn a_buttons_action_is_done() {
    assert!(act(&controls(r#"<node kind="Button" action="quit"/>"#), "click 5 5").game.has_quit());
}

#[test]
fn a_finger_presses_and_leaves_nothing_hovered() {
    let project = controls(&(buttons("A") + r#"<node kind="CheckBox" name="Tick" y="50" text="label"/>"#));
    let run = act(&project, "tap 60 55; tap 5 5");
    assert_eq!(run.printed(), ["Tick Toggled true", "A Pressed"]);
    assert_eq!(run.get("A", "hovered"), "false");
    assert_eq!(act(&project, "tap 5 5; mouse 6 6").get("A", "hovered"), "true");
    assert_eq!(project.run(3).get("A", "hovered"), "false", "the pointer has never moved");
}

#[test]
fn a_slider_follows_the_pointer_even_outside_it() {
    let project = controls(r#"<node kind="Slider" name="S"/>"#);
    assert_eq!(
        act(&project, "mouse 70 5; button Left down; mouse 110 200; mouse 390 5; button Left up; mouse 9 5")
            .printed(),
        ["S ValueChanged 0.3", "S ValueChanged 0.5", "S ValueChanged 1"]
    );
    let stepped = controls(r#"<node kind="Slider" name="S" max="10" step="5"/>"#);
    assert_eq!(act(&stepped, "touch 0 70 5; touch 0 90 5").printed(), ["S ValueChanged 5"]);
}

#[test]
fn only_the_control_on_top_is_clicked_and_what_cannot_be_seen_lets_clicks_through() {
    for (over, expected) in [
        (r#"kind="Button""#, "B Pressed"),
        (r#"kind="Button" zIndex="-1""#, "A Pressed"),
        (r#"kind="Button" disabled="true""#, ""),
        (r#"kind="Panel""#, ""),
        (r#"kind="Panel" bare="true""#, "A Pressed"),
        (r#"kind="Panel" opacity="0""#, "A Pressed"),
        (r#"kind="Panel" visible="false""#, "A Pressed"),
        (r#"kind="RichText" text="abc""#, "A Pressed"),
    ] {
        let project = controls(&format!(r#"{}<node name="B" anchor="Full" {over}/>"#, buttons("A")));
        assert_eq!(act(&project, "click 5 5").printed().concat(), expected, "{over}");
    }
}

#[test]
fn a_click_on_what_a_button_holds_presses_the_button() {
    let project = controls(r#"<node kind="Button" name="Card"><node kind="Panel" anchor="Full"/></node>"#);
    assert_eq!(act(&project, "click 5 5").printed(), ["Card Pressed"]);
}
