//! What a project needs to be played when its source has none: controls, and a figure to steer.

use glam::uvec2;
use image::Rgba;

use crate::placeholder::Placeholder;
use crate::xml::Xml;

/// The actions `left`, `right`, `up` and `down`, on the arrows, WASD and a gamepad.
pub(crate) fn direction_actions() -> [Xml; 4] {
    let directions = [
        ("Left", "A", "LeftX", -1),
        ("Right", "D", "LeftX", 1),
        ("Up", "W", "LeftY", -1),
        ("Down", "S", "LeftY", 1),
    ];
    directions.map(|(name, letter, axis, direction)| {
        action(&name.to_lowercase(), &[name, letter], &format!("Dpad{name}"))
            .with("deadzone", 0.25)
            .child(Xml::new("axis").with("axis", axis).with("direction", direction))
    })
}

pub(crate) fn action(name: &str, keys: &[&str], button: &str) -> Xml {
    Xml::new("action")
        .with("name", name)
        .children(keys.iter().map(|key| Xml::new("key").with("key", key)))
        .child(Xml::new("gamepad").with("button", button))
}

/// A PNG file of rows of letters, each of which stands for a colour. Any other is clear.
pub(crate) fn pixel_art(rows: &[&str], palette: &[(char, u32)]) -> Vec<u8> {
    let mut picture = Placeholder::new(uvec2(rows[0].len() as u32, rows.len() as u32));
    for (x, y, pixel) in picture.pixels().enumerate_pixels_mut() {
        let letter = rows[y as usize].chars().nth(x as usize);
        if let Some((_, color)) = palette.iter().find(|(own, _)| Some(*own) == letter) {
            *pixel = Rgba((color << 8 | 0xff).to_be_bytes());
        }
    }
    picture.to_png()
}
