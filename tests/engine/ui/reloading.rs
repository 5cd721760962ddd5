//! Saving fonts and themes while they show.

use super::{BLOCKS, SCRIPTS, project};
use crate::support::{BLUE, GREEN};

#[test]
fn a_label_follows_its_font() {
    let label = r#"<node kind="Label" name="L" font="own.ttf" fontSize="10" text="iii"/>"#;
    let mut live = project(label).file("own.ttf", SCRIPTS).live();
    assert_ne!(live.get("L", "size"), "30, 10");
    assert_eq!(live.save("own.ttf", BLOCKS).get("L", "size"), "30, 10");
}

#[test]
fn controls_follow_the_projects_theme_and_their_own() {
    let nodes = r#"<node kind="Panel" width="40" height="40"/><node kind="Panel" x="50" width="40" height="40" theme="own.theme.xml"/>"#;
    let theme = r##"<theme panelColor="#ff0000"/>"##;
    let game = project(nodes).settings(r#"width="100" height="50" uiTheme="all.theme.xml""#, "");
    let mut live = game.file("all.theme.xml", theme).file("own.theme.xml", theme).live();
    live.edit("all.theme.xml", "ff0000", "00ff00").edit("own.theme.xml", "ff0000", "0000ff");
    assert_eq!([20, 70].map(|x| live.pixel(x, 20)), [GREEN, BLUE]);
    live.assert_sound();
}
