//! The blend modes, rounded at the same points as in Aseprite so that the bytes come out the same.

use std::array::from_fn;

use super::hsl;
use crate::BlendMode;
use crate::model::Rgba;

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [i32; 3];

/// How a cel or group is put on what lies beneath.
#[derive(Clone, Copy)]
pub struct Paint {
    pub mode: BlendMode,
    pub opacity: u8,
}

impl Paint {
    /// Chooses the mode outside the loop, so that each gets a loop with its formula inlined.
    pub fn blend_row(self, beneath: &mut [Rgba], above: &[Rgba]) {
        let row = Row { beneath, above, opacity: self.opacity.into() };
        match self.mode {
            BlendMode::Normal => row.cover(),
            BlendMode::Multiply => row.mix_channels(scale),
            BlendMode::Screen => row.mix_channels(screen),
            BlendMode::Overlay => row.mix_channels(|back, front| hard_light(front, back)),
            BlendMode::Darken => row.mix_channels(i32::min),
            BlendMode::Lighten => row.mix_channels(i32::max),
            BlendMode::ColorDodge => row.mix_channels(|back, front| divide(back, 255 - front)),
            BlendMode::ColorBurn => row.mix_channels(|back, front| 255 - divide(255 - back, front)),
            BlendMode::HardLight => row.mix_channels(hard_light),
            BlendMode::SoftLight => row.mix_channels(soft_light),
            BlendMode::Difference => row.mix_channels(|back, front| (back - front).abs()),
            BlendMode::Exclusion => row.mix_channels(|back, front| back + front - 2 * scale(back, front)),
            BlendMode::Hue => row.mix(hsl::hue),
            BlendMode::Saturation => row.mix(hsl::saturation),
            BlendMode::Color => row.mix(hsl::color),
            BlendMode::Luminosity => row.mix(|back, front| hsl::color(front, back)),
            BlendMode::Addition => row.mix_channels(|back, front| (back + front).min(255)),
            BlendMode::Subtract => row.mix_channels(|back, front| (back - front).max(0)),
            BlendMode::Divide => row.mix_channels(divide),
        }
    }
}

struct Row<'a> {
    beneath: &'a mut [Rgba],
    above: &'a [Rgba],
    opacity: i32,
}

impl Row<'_> {
    fn cover(self) {
        for (back, &front) in self.beneath.iter_mut().zip(self.above) {
            let alpha = scale(front[3].into(), self.opacity);
            if alpha == 0 {
                continue;
            }
            *back = if alpha == 255 || back[3] == 0 {
                with_alpha(rgb(front), alpha)
            } else {
                let over = Over::new(back[3].into(), alpha);
                with_alpha(over.color(rgb(*back), rgb(front)), over.alpha)
            };
        }
    }

    fn mix_channels(self, formula: impl Fn(i32, i32) -> i32) {
        self.mix(|back, front| from_fn(|channel| formula(back[channel], front[channel])));
    }

    fn mix(self, formula: impl Fn(Rgb, Rgb) -> Rgb) {
        for (back, &front) in self.beneath.iter_mut().zip(self.above) {
            let (back_alpha, alpha) = (i32::from(back[3]), scale(front[3].into(), self.opacity));
            if alpha == 0 {
                continue;
            }
            let over = Over::new(back_alpha, alpha);
            let plain = over.color(rgb(*back), rgb(front));
            let mixed = over.color(rgb(*back), formula(rgb(*back), rgb(front)));
            // The mode counts only as far as there is something beneath to mix with.
            let color = lerp(lerp(plain, mixed, back_alpha), mixed, scale(back_alpha, alpha));
            *back = with_alpha(color, over.alpha);
        }
    }
}

/// One alpha laid over another.
struct Over {
    alpha: i32,
    /// The front's share of that alpha, in 65536ths.
    share: i32,
}

impl Over {
    /// `front` must not be 0.
    fn new(back: i32, front: i32) -> Self {
        let alpha = front + back - scale(back, front);
        // Rounded up, the share times any channel is off by under 1/255, which truncation then drops.
        // So one division gives exactly what dividing each channel by the alpha would.
        Self { alpha, share: ((front as u32) << 16).div_ceil(alpha as u32) as i32 }
    }

    fn color(&self, back: Rgb, front: Rgb) -> Rgb {
        from_fn(|channel| back[channel] + (front[channel] - back[channel]) * self.share / 65536)
    }
}

fn rgb([red, green, blue, _]: Rgba) -> Rgb {
    [red.into(), green.into(), blue.into()]
}

fn with_alpha([red, green, blue]: Rgb, alpha: i32) -> Rgba {
    [red as u8, green as u8, blue as u8, alpha as u8]
}

/// `value * amount / 255`, rounded.
pub fn scale(value: i32, amount: i32) -> i32 {
    let product = value * amount + 128;
    (product + (product >> 8)) >> 8
}

fn lerp(from: Rgb, to: Rgb, amount: i32) -> Rgb {
    from_fn(|channel| from[channel] + scale(to[channel] - from[channel], amount))
}

fn screen(back: i32, front: i32) -> i32 {
    back + front - scale(back, front)
}

fn hard_light(back: i32, front: i32) -> i32 {
    if front < 128 { scale(back, 2 * front) } else { screen(back, 2 * front - 255) }
}

fn divide(back: i32, front: i32) -> i32 {
    let divisor = front.max(1);
    ((255 * back + divisor / 2) / divisor).min(255)
}

/// As the W3C's compositing standard defines it.
fn soft_light(back: i32, front: i32) -> i32 {
    let (back, front) = (f64::from(back) / 255.0, f64::from(front) / 255.0);
    let lifted = if back <= 0.25 { ((16.0 * back - 12.0) * back + 4.0) * back } else { back.sqrt() };
    let darker = back - (1.0 - 2.0 * front) * back * (1.0 - back);
    let lighter = back + (2.0 * front - 1.0) * (lifted - back);
    (if front <= 0.5 { darker } else { lighter } * 255.0 + 0.5) as i32
}
