//! Saving a dialogue in the middle of a conversation.

use super::{YARN, boxed, node};
use crate::reload::Live;

fn go_on(live: &mut Live, method: &str, arguments: &[i32]) {
    let node = live.node("Box");
    live.game
        .world_mut()
        .call(node, method, arguments.iter().map(|&number| number.into()).collect())
        .unwrap();
    live.step(1);
}

#[test]
fn the_line_that_shows_changes_and_the_conversation_goes_on_from_it() {
    let mut live = boxed(YARN, &node("Start", "One\nTwo\nThree"), r#"typeSpeed="0""#, "").live();
    go_on(&mut live, "continue", &[]);
    assert_eq!(live.edit(YARN, "Two", "Second").get("Box", "text"), "Second");
    live.edit(YARN, "One", "Zero\nOne").edit(YARN, "Three", "Extra\nThree");
    assert_eq!(live.get("Box", "text"), "Second");
    go_on(&mut live, "continue", &[]);
    assert_eq!(live.printed(), ["One", "Two", "Extra"]);
    live.assert_sound();
}

#[test]
fn options_that_are_on_offer_lead_where_they_now_do() {
    let mut live =
        boxed(YARN, &node("Start", "-> Yes\n    Good\n-> No\n    Bad"), r#"typeSpeed="0""#, "").live();
    live.edit(YARN, "-> No", "-> Maybe\n    Hm\n-> No").step(1);
    live.edit(YARN, "Good", "Good\n    Very");
    go_on(&mut live, "choose", &[2]);
    assert_eq!(live.printed(), ["[Yes|No]", "[Yes|Maybe|No]", "Hm"]);
}

#[test]
fn a_line_follows_its_translation() {
    let game = boxed(YARN, &node("Start", "Hello #line:hi"), r#"typeSpeed="0""#, "")
        .settings(r#"locale="fr""#, r#"<asset kind="Translation" path="words.csv"/>"#);
    let mut live = game.file("words.csv", "key,en,fr\nline:hi,,Salut\n").live();
    assert_eq!(live.edit("words.csv", "Salut", "Bonjour").get("Box", "text"), "Bonjour");
}
