//! Typing, selecting, the clipboard and input methods.

use playfield::prelude::*;

use super::*;
use crate::support::extent;

const CARET: Color = Color::hex(0xffd25a);

/// A field that has the focus. Its letters start 10 pixels in.
fn field(attributes: &str) -> Project {
    controls(&format!(r#"<node kind="TextField" name="F" width="200" autofocus="true" {attributes}/>"#))
}

/// Its text with `|` at the caret, and what is selected in brackets after that.
fn edited(text: &str, acts: &str) -> String {
    let run = act(&field(&format!(r#"text="{text}""#)), acts);
    let (text, caret) = (run.get("F", "text"), run.get("F", "caret").parse().unwrap());
    let (before, after) = text.split_at(text.char_indices().nth(caret).map_or(text.len(), |(byte, _)| byte));
    format!("{before}|{after}[{}]", run.get("F", "selectedText")).replace("[]", "")
}

/// The caret's left, top, width and height. The outline has the same colour, and lies outside.
fn caret(run: &mut Run) -> Option<[u32; 4]> {
    let mut picture = run.picture();
    picture.pixels.truncate(400 * 4 * 28);
    picture.height = 28;
    (0..28).for_each(|y| picture.pixels[(y * 400 + 196) * 4..(y + 1) * 400 * 4].fill(0));
    picture.pixels[..400 * 4 * 6].fill(0);
    extent(&picture, |color| color == CARET)
}

#[test]
fn keys_move_the_caret_and_delete() {
    for (acts, expected) in [
        ("text !", "one two!|"),
        ("Left; Left; text -", "one t-|wo"),
        ("Home; Right; Delete; Backspace; Backspace", "|e two"),
        ("Home; End; Right; Delete", "one two|"),
        ("LeftCtrl+Left", "one |two"),
        ("Home; LeftCtrl+Right", "one| two"),
        ("LeftCtrl+Backspace", "one |"),
        ("key Backspace down; wait 24", "one |"),
    ] {
        assert_eq!(edited("one two", acts), expected, "{acts}");
    }
}

#[test]
fn shift_and_the_pointer_select_and_typing_replaces_the_selection() {
    for (acts, expected) in [
        ("LeftShift+Left; LeftShift+Left", "one t|wo[wo]"),
        ("LeftShift+LeftCtrl+Left; text 2", "one 2|"),
        ("LeftShift+Home; Right", "one two|"),
        ("edit SelectAll; Delete", "|"),
        ("click 32 15", "on|e two"),
        ("mouse 21 15; button Left down; mouse 62 90", "one t|wo[ne t]"),
        ("click 21 15; key LeftShift down; click 42 15", "one| two[ne]"),
        ("click 61 15; click 61 15", "one two|[two]"),
        ("click 61 15; wait 40; click 61 15", "one t|wo"),
    ] {
        assert_eq!(edited("one two", acts), expected, "{acts}");
    }
}

#[test]
fn what_reads_as_one_letter_is_stepped_over_and_deleted_whole() {
    assert_eq!(edited("ae\u{301}", "Backspace"), "a|");
    assert_eq!(edited("a👩‍🚀b", "Left; Left; Delete"), "a|b");
}

#[test]
fn in_right_to_left_text_the_arrows_go_the_way_that_they_point() {
    let run = act(&field(r#"font="scripts.otf" text="אבא""#), "Right");
    assert_eq!(run.get("F", "caret"), "2");
}

#[test]
fn copy_and_cut_hand_the_selection_to_the_clipboard() {
    let copied = |acts| act(&field(r#"text="one two""#), acts).game.world_mut().input.typing.copied.take();
    assert_eq!(copied("LeftShift+Left; edit Copy"), Some("o".into()));
    assert_eq!(copied("edit SelectAll; edit Cut"), Some("one two".into()));
    assert_eq!(copied("edit Copy"), None);
    assert_eq!(edited("one two", "LeftShift+Left; edit Cut"), "one tw|");
}

#[test]
fn max_length_counts_code_points_and_never_splits_a_letter() {
    let typed = |acts| act(&field(r#"maxLength="3""#), acts).get("F", "text");
    assert_eq!(typed("text éééé; text x"), "ééé");
    assert_eq!(typed("text abe\u{301}"), "ab");
    assert_eq!(typed("text abc; edit SelectAll; text xy"), "xy");
}

#[test]
fn an_input_methods_letters_show_at_the_caret_and_count_only_once_they_are_committed() {
    let mut run = act(&field(r#"text="a""#), "preedit nihon");
    assert_eq!((caret(&mut run), run.printed().len()), (Some([70, 11, 2, 12]), 0));
    assert_eq!(run.game.world().input.typing.caret.unwrap().min, vec2(70.0, 11.0));
    assert_eq!(act(&field(""), "preedit nihon; text 日本").printed(), ["F Changed 日本"]);
    assert_eq!(caret(&mut act(&field(""), "preedit nihon; preedit")), Some([10, 11, 2, 12]));
}

#[test]
fn the_caret_blinks_and_stays_in_sight_in_long_text() {
    let mut run = act(&field(""), &format!("text {}", "a".repeat(50)));
    assert_eq!(caret(&mut run), Some([190, 11, 2, 12]));
    assert_eq!([caret(run.step(40)).is_some(), caret(run.step(20)).is_some()], [false, true]);
}

#[test]
fn enter_submits_and_keeps_the_focus() {
    let run = act(&field(""), "text hi; Enter; Left; pad South");
    assert_eq!(run.printed(), ["F Changed hi", "F Submitted hi", "F Submitted hi"]);
    assert_eq!(focused(&run), "F");
}

#[test]
fn down_escape_and_a_click_elsewhere_leave_the_field_and_do_not_quit() {
    for leave in ["Down", "Escape", "click 300 200"] {
        let run = act(&field(""), &format!("{leave}; text lost"));
        assert_eq!(
            (focused(&run), run.get("F", "text"), run.game.has_quit()),
            (String::new(), String::new(), false)
        );
    }
}

#[test]
fn letters_and_space_work_nothing_else_while_they_are_typed() {
    let nodes = r#"<node kind="TextField" name="F" autofocus="true"/><node kind="Button" y="50"/>
        <node kind="Menu" name="M" y="100"><item label="a"/><item label="b"/></node>
        <node kind="DialogueBox" name="Talk" y="200" dialogue="talk.yarn" typeSpeed="0"/>"#;
    let project = controls(nodes).file("talk.yarn", "title: Start\n---\nOne\nTwo\n===\n");
    let run = act(&project, "S; Space");
    assert_eq!([focused(&run), run.get("M", "focus"), run.get("Talk", "text")], ["F", "0", "One"]);
    assert_eq!(run.printed().len(), 0);
}

#[test]
fn the_placeholder_shows_while_the_field_is_empty_and_not_focused() {
    let hint = |acts| {
        extent(&act(&field(r#"placeholder="Name""#), acts).picture(), |color| color == Color::hex(0x6e7896))
    };
    assert_eq!(["Escape", "Left", "text a; Escape"].map(hint), [Some([10, 12, 40, 10]), None, None]);
}

#[test]
fn text_from_code_becomes_one_line_with_the_caret_at_its_end_and_sends_no_event() {
    let code = "function S:ready() wait() local f = scene.find('F') f.text = 'a\\r\\nb' print(f.text, f.caret) f:selectAll() print(f.selectedText) end";
    assert_eq!(
        scripted(r#"<node kind="TextField" name="F" text="longer"/>"#, code).run(3).printed(),
        ["a b 3", "a b"]
    );
}

#[test]
fn no_order_of_keys_breaks_a_field_of_mixed_scripts() {
    let acts = "Left;Right;Home;End;Backspace;Delete;LeftShift+Left;LeftShift+Right;LeftCtrl+Left;LeftCtrl+Delete;\
        edit Cut;text אב c;text e\u{301}👩‍🚀;text \u{301};preedit 一;text 一;click 30 15;click 55 15;mouse 15 15;button Left down";
    let (acts, mut seed): (Vec<_>, u64) = (acts.split(';').collect(), 1);
    let mut pick = |_| {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        acts[(seed >> 33) as usize % acts.len()]
    };
    for _ in 0..10 {
        let mut run =
            act(&field(r#"maxLength="20""#), &(0..100).map(&mut pick).collect::<Vec<_>>().join(";"));
        let (text, _) = (run.get("F", "text"), run.picture());
        assert!(text.chars().count() <= 20 && text.contains(&run.get("F", "selectedText")));
    }
}
