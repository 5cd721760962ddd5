//! Line2D and Trail2D nodes.

mod line;
mod trail;

use playfield::prelude::*;
use playfield::render::Picture;

use crate::support::{BLUE, Project, RED, extent, png};

/// A black game with `flag.png`, whose top is red then blue and whose bottom is white.
fn project(nodes: &str) -> Project {
    let flag = png(2, 2, |x, y| if y == 1 { Color::WHITE } else { [RED, BLUE][x as usize] });
    Project::new(nodes).settings(r#"textureFilter="Pixel""#, "").file("flag.png", flag)
}

/// The box round what is drawn at half strength or more.
fn bounds(picture: &Picture) -> Option<[u32; 4]> {
    extent(picture, |color| color.r > 127)
}

/// How many pixels' worth of red there is.
fn ink(picture: &Picture) -> f32 {
    picture.pixels.chunks(4).map(|pixel| f32::from(pixel[0]) / 255.0).sum()
}
