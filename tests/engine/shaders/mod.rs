//! Shaders on nodes and on the screen.

mod builtins;
mod effects;
mod own;
mod parameters;

use playfield::prelude::*;

use crate::support::{BLUE, GREEN, Project, RED, Run, assert_same_on_gpu, extent, png};

/// A node with a shader, whose parameters are written as `name=value`, with spaces between.
fn shaded(attributes: &str, shader: &str, parameters: &str) -> String {
    let pairs = parameters.split_whitespace().filter_map(|pair| pair.split_once('='));
    let children = pairs.map(|(name, value)| format!(r#"<shaderParam name="{name}" value="{value}"/>"#));
    format!(r#"<node {attributes} shader="{shader}">{}</node>"#, String::from_iter(children))
}

/// A red square over the top-left 8 x 8 pixels.
const SQUARE: &str = r#"kind="Sprite" name="Square" texture="red.png" x="4" y="4""#;
const EFFECT: &str = r#"kind="ScreenEffect""#;

fn gray(level: u8) -> Color {
    Color::rgba(level, level, level, 255)
}
