//! The modes that mix whole colours, as the W3C's compositing standard defines them.
//!
//! Results are truncated, so even the order of these operations shows in the bytes.

use super::blend::Rgb;

/// Red, green and blue, each from 0 to 1.
type Color = [f64; 3];

pub fn hue(back: Rgb, front: Rgb) -> Rgb {
    let back = real(back);
    whole(with_luminosity(with_spread(real(front), spread(back)), luminosity(back)))
}

pub fn saturation(back: Rgb, front: Rgb) -> Rgb {
    let back = real(back);
    whole(with_luminosity(with_spread(back, spread(real(front))), luminosity(back)))
}

pub fn color(back: Rgb, front: Rgb) -> Rgb {
    whole(with_luminosity(real(front), luminosity(real(back))))
}

fn real(color: Rgb) -> Color {
    color.map(|channel| f64::from(channel) / 255.0)
}

fn whole(color: Color) -> Rgb {
    color.map(|channel| i32::from((channel * 255.0) as u8))
}

fn luminosity([red, green, blue]: Color) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn extremes([red, green, blue]: Color) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

/// The standard's measure of saturation.
fn spread(color: Color) -> f64 {
    let (low, high) = extremes(color);
    high - low
}

fn with_spread(color: Color, spread: f64) -> Color {
    let (low, high) = extremes(color);
    if high > low { color.map(|channel| (channel - low) * spread / (high - low)) } else { [0.0; 3] }
}

fn with_luminosity(color: Color, wanted: f64) -> Color {
    let shift = wanted - luminosity(color);
    let mut color = color.map(|channel| channel + shift);

    // A channel out of range is brought back by moving all three toward the gray of the same luminosity.
    let (gray, (low, high)) = (luminosity(color), extremes(color));
    if low < 0.0 {
        color = color.map(|channel| gray + (channel - gray) * gray / (gray - low));
    }
    if high > 1.0 {
        color = color.map(|channel| gray + (channel - gray) * (1.0 - gray) / (high - gray));
    }
    color
}
