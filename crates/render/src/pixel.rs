//! The pixel format inside the crate: premultiplied `0xAARRGGBB`.

use playfield_schema::Color;

/// Opaque white, the tint that changes nothing.
pub(crate) const WHITE: u32 = u32::MAX;

#[inline]
pub(crate) fn premultiply(Color { r, g, b, a }: Color) -> u32 {
    if a == 255 {
        return u32::from_be_bytes([a, r, g, b]);
    }
    // Each channel has sixteen bits, in which adding a 256th before dividing by 256 divides by 255.
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    let products = u64::from_be_bytes([0, 255, 0, g, 0, r, 0, b]) * u64::from(a) + 0x0080_0080_0080_0080;
    let scaled = (products + (products >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    (scaled | scaled >> 24) as u32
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
