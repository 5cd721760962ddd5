//! Colours that change along something: a particle's life, or a line.

use glam::Vec4;
use playfield_schema::Color;

/// Red, green, blue and alpha, from 0 to 255.
#[inline]
pub(crate) fn channels(Color { r, g, b, a }: Color) -> Vec4 {
    Vec4::from_array([r, g, b, a].map(f32::from))
}

/// The nearest colour to some [`channels`], which may be out of range.
#[inline]
pub(crate) fn nearest_color(channels: Vec4) -> Color {
    let [r, g, b, a] = (channels + 0.5).to_array().map(|channel| channel as u8);
    Color { r, g, b, a }
}

/// The [`channels`] part of the way from one colour to another.
#[inline]
pub(crate) fn between(from: Color, to: Color, part: f32) -> Vec4 {
    channels(from).lerp(channels(to), part)
}
