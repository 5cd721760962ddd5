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
    // Adding this leaves a whole number in the lowest byte. Casts would not be vectorised.
    const WHOLE: f32 = 12_582_912.0;
    let raised = channels + 0.5;
    let raised = Vec4::select(raised.cmpgt(Vec4::ZERO), raised.min(Vec4::splat(255.0)), Vec4::ZERO);
    let nearest = raised + WHOLE;
    let floor = nearest - Vec4::select((nearest - WHOLE).cmpgt(raised), Vec4::ONE, Vec4::ZERO);
    let [r, g, b, a] = floor.to_array().map(|channel| channel.to_bits() as u8);
    Color { r, g, b, a }
}

/// The [`channels`] part of the way from one colour to another.
#[inline]
pub(crate) fn between(from: Color, to: Color, part: f32) -> Vec4 {
    channels(from).lerp(channels(to), part)
}
