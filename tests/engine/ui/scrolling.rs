//! ScrollBox.

use playfield::prelude::*;

use super::*;
use crate::support::{RED, extent};

/// A box of 300 x 100 whose content is 240 tall.
fn list() -> Project {
    let inside = buttons("A B C D E F");
    controls(&format!(
        r#"<node kind="ScrollBox" name="Box" height="100">{inside}</node><node kind="Button" name="Below" y="110"/>"#
    ))
}

fn scroll_after(acts: &str) -> String {
    act(&list(), acts).get("Box", "scroll")
}

#[test]
fn the_wheel_scrolls_the_box_under_the_pointer_as_far_as_its_content_goes() {
    let notches = |count| "button WheelDown down;".repeat(count);
    assert_eq!(scroll_after(&format!("mouse 20 20; {}", notches(1))), "40");
    assert_eq!(scroll_after(&format!("mouse 20 20; {} button WheelUp down", notches(9))), "100");
    assert_eq!(scroll_after(&format!("mouse 350 20; {}", notches(1))), "0");
    assert_eq!(list().run(1).get("Box", "maxScroll"), "140");
}

#[test]
fn the_focus_is_scrolled_into_view_and_leaves_the_box_only_at_its_end() {
    let run = act(&list(), "Tab; Down; Down; Down");
    assert_eq!([focused(&run), area(&run, "D")], ["D", "10 60 100 30"]);
    assert_eq!(focused(&act(&list(), &"Down;".repeat(7))), "Below");
    assert_eq!(scroll_after(&format!("{}{}", "Down;".repeat(6), "Up;".repeat(5))), "0");
}

#[test]
fn a_finger_drags_the_content_without_pressing_the_button_that_it_began_on() {
    let run = act(&list(), "touch 0 20 70; touch 0 20 20; touch 0 up");
    assert_eq!((run.get("Box", "scroll"), run.printed().len()), ("50".into(), 0));
    assert_eq!(act(&list(), "touch 0 20 70; touch 0 20 67; touch 0 up").printed(), ["B Pressed"]);
}

#[test]
fn the_thumb_can_be_dragged() {
    assert_eq!(scroll_after("mouse 296 10; button Left down; mouse 350 290"), "140");
}

#[test]
fn what_is_outside_the_box_is_neither_drawn_nor_clicked() {
    let nodes = r#"<node kind="ScrollBox" y="20" height="100" scroll="30">
        <node kind="Button" name="A" width="50" height="200" texture="red.png">
            <node kind="Sprite" x="60" y="180" texture="red.png"/></node></node>"#;
    let mut run = act(&controls(nodes), "click 20 10; click 20 130");
    assert_eq!(extent(&run.picture(), |color| color == RED), Some([10, 21, 50, 98]));
    assert_eq!((run.printed().len(), run.pixel(20, 130)), (0, Color::BLACK));
}

#[test]
fn a_box_of_plain_text_takes_the_focus_so_that_keys_can_scroll_it() {
    let nodes =
        r#"<node kind="ScrollBox" name="Box" height="100"><node kind="RichText" height="400"/></node>"#;
    let run = act(&controls(nodes), "Tab; key Down down; wait 60");
    assert_eq!([focused(&run), run.get("Box", "scroll")], ["Box", "320"]);
}

#[test]
fn a_script_scrolls_to_a_line_that_it_has_just_added() {
    let code = "function S:ready() local log = scene.find('Log')
        for _ = 1, 5 do scene.create('RichText', log, { height = 42 }) end
        wait() log.scroll = 1e6 end";
    assert_eq!(scripted(r#"<node kind="ScrollBox" name="Log"/>"#, code).run(3).get("Log", "scroll"), "62");
}

#[test]
fn keys_scroll_through_text_that_the_focus_would_leave_unseen() {
    let text = r#"<node kind="RichText" height="400"/>"#;
    let boxed = |inside: String| {
        let below = r#"<node kind="Button" name="Below" y="110"/>"#;
        controls(&format!(r#"<node kind="ScrollBox" name="Box" height="100">{inside}</node>{below}"#))
    };
    let after = |project: &Project, acts: &str| {
        let run = act(project, &format!("Tab; {acts}"));
        format!("{} {}", focused(&run), run.get("Box", "scroll"))
    };
    let (ending, hold) = (boxed(buttons("A") + text), "key Down down; wait 60; key Down up");
    assert_eq!(after(&ending, "pad DpadDown"), "A 8");
    assert_eq!(after(&ending, hold), "A 358");
    assert_eq!(after(&ending, &format!("{hold}; Down")), "Below 358");
    assert_eq!(after(&ending, &format!("{hold}; key Up down; wait 60")), "A 0");
    assert_eq!(["PageDown", "End", "End; Home"].map(|acts| after(&ending, acts)), ["A 80", "A 358", "A 0"]);
    let between = boxed(buttons("A") + text + &buttons("B"));
    assert_eq!([after(&between, "Down"), after(&between, &format!("{hold}; Down"))], ["A 8", "B 396"]);
}
