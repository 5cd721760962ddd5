//! The pixel format inside the crate: premultiplied `0xAARRGGBB`.

use playfield_schema::Color;

/// Opaque white, the tint that changes nothing.
pub(crate) const WHITE: u32 = u32::MAX;

#[inline]
pub(crate) fn premultiply(Color { r, g, b, a }: Color) -> u32 {
    if a == 255 {
        return u32::from_be_bytes([a, r, g, b]);
    }
    let scale = |channel: u8| ((u32::from(channel) * u32::from(a) + 127) / 255) as u8;
    u32::from_be_bytes([a, scale(r), scale(g), scale(b)])
}

/// Straight RGBA bytes.
#[inline]
pub(crate) fn unpremultiply(pixel: u32) -> [u8; 4] {
    let [a, r, g, b] = pixel.to_be_bytes();
    let alpha = u32::from(a);
    let restore = |channel: u8| ((u32::from(channel) * 255 + alpha / 2) / alpha).min(255) as u8;
    match a {
        0 => [0; 4],
        255 => [r, g, b, a],
        _ => [restore(r), restore(g), restore(b), a],
    }
}
