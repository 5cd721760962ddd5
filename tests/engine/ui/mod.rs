//! Fonts, controls and menus.

mod fonts;

use crate::support::Project;

/// Every ASCII character is a filled square of one em, and a line is one em tall.
const BLOCKS: &[u8] = include_bytes!("fonts/blocks.ttf");
/// א and 一 fill an em, and ב and 。 its lower half. ب fills an em, or half of each side when joined.
const SCRIPTS: &[u8] = include_bytes!("fonts/scripts.otf");

/// A 400 x 300 game with both fonts, which lists `scripts.otf` as a fallback.
fn project(nodes: &str) -> Project {
    Project::new(nodes)
        .settings(r#"width="400" height="300""#, r#"<asset path="scripts.otf" kind="Font" msdf="true"/>"#)
        .file("blocks.ttf", BLOCKS)
        .file("scripts.otf", SCRIPTS)
}
