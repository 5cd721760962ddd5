//! The modes that mix whole colours, as the W3C's compositing standard defines them.
//!
//! Results are truncated, so even the order of these operations shows in the bytes.

use crate::model::Rgba;

/// Red, green and blue, each from 0 to 1.
type Color = [f64; 3];

/// Each byte over 255. Looking it up is faster than dividing, and multiplying would round differently.
static REALS: [f64; 256] = {
    let mut reals = [0.0; 256];
    let mut byte = 0;
    while byte < reals.len() {
        reals[byte] = byte as f64 / 255.0;
        byte += 1;
    }
    reals
};

pub fn hue(back: Rgba, front: Rgba) -> Rgba {
    let back = real(back);
    whole(with_luminosity(with_spread(real(front), spread(back)), luminosity(back)))
}

pub fn saturation(back: Rgba, front: Rgba) -> Rgba {
    let back = real(back);
    whole(with_luminosity(with_spread(back, spread(real(front))), luminosity(back)))
}

pub fn color(back: Rgba, front: Rgba) -> Rgba {
    whole(with_luminosity(real(front), luminosity(real(back))))
}

fn real([red, green, blue, _]: Rgba) -> Color {
    [red, green, blue].map(|channel| REALS[usize::from(channel)])
}

fn whole(color: Color) -> Rgba {
    let [red, green, blue] = color.map(|channel| (channel * 255.0) as u8);
    [red, green, blue, u8::MAX]
}

fn luminosity([red, green, blue]: Color) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn extremes([red, green, blue]: Color) -> (f64, f64) {
    // Plain comparisons are one instruction each; `f64::min` also looks for NaN.
    let lower = |a: f64, b: f64| if a < b { a } else { b };
    let higher = |a: f64, b: f64| if a > b { a } else { b };
    (lower(lower(red, green), blue), higher(higher(red, green), blue))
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
