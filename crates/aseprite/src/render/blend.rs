//! Puts one row of pixels on another, rounded at the same points as in Aseprite so that the bytes come
//! out the same.

use super::channel::{self, DIVIDE, SHARE, SOFT_LIGHT, Share, scale, screen};
use super::hsl;
use crate::BlendMode;
use crate::model::{CLEAR, Rgba};

/// Modes work on this many pixels at a time, in short passes without branches that the compiler turns
/// into vector instructions.
const BLOCK: usize = 128;

/// How a cel or group is put on what lies beneath.
#[derive(Clone, Copy)]
pub struct Paint {
    pub mode: BlendMode,
    pub opacity: u8,
}

impl Paint {
    pub fn blend_row(self, back: &mut [Rgba], front: &[Rgba]) {
        if self.mode == BlendMode::Normal {
            return cover(back, front, self.opacity);
        }
        let mut mixed = [CLEAR; BLOCK];
        for (back, front) in back.chunks_mut(BLOCK).zip(front.chunks(BLOCK)) {
            Mixer { back, front, mixed: &mut mixed }.run(self.mode);
            cover_with_mixed(back, front, &mixed, self.opacity);
        }
    }
}

/// Normal mode. Most pixel art is either clear or opaque, so here branches pay.
fn cover(back: &mut [Rgba], front: &[Rgba], opacity: u8) {
    for (back, &front) in back.iter_mut().zip(front) {
        match scale(front[3], opacity) {
            0 => {}
            u8::MAX => *back = front,
            alpha if back[3] == 0 => *back = [front[0], front[1], front[2], alpha],
            alpha => {
                let share = SHARE.formula()(back[3], alpha);
                for channel in 0..3 {
                    back[channel] = share.between(back[channel], front[channel]);
                }
                back[3] = screen(back[3], alpha);
            }
        }
    }
}

/// Every other mode. The mixed colour counts only as far as there is something beneath to mix with.
fn cover_with_mixed(back: &mut [Rgba], front: &[Rgba], mixed: &[Rgba; BLOCK], opacity: u8) {
    // Each pixel's weights, repeated for its channels.
    let mut shares = [[Share::default(); 4]; BLOCK];
    let mut back_alphas = [[0; 4]; BLOCK];
    let mut joint_alphas = [[0; 4]; BLOCK];
    let mut alphas = [0; BLOCK];
    let share = SHARE.formula();
    for (index, (back, front)) in back.iter().zip(front).enumerate().take(BLOCK) {
        let front_alpha = scale(front[3], opacity);
        alphas[index] = screen(back[3], front_alpha);
        shares[index] = [share(back[3], front_alpha); 4];
        back_alphas[index] = [back[3]; 4];
        joint_alphas[index] = [scale(back[3], front_alpha); 4];
    }

    let colors = back.as_flattened_mut().iter_mut().zip(front.as_flattened()).zip(mixed.as_flattened());
    let weights =
        shares.as_flattened().iter().zip(back_alphas.as_flattened()).zip(joint_alphas.as_flattened());
    for (((back, &front), &mixed), ((share, &back_alpha), &joint_alpha)) in colors.zip(weights) {
        let (plain, mixed) = (share.between(*back, front), share.between(*back, mixed));
        *back = channel::lerp(channel::lerp(plain, mixed, back_alpha), mixed, joint_alpha);
    }

    for (back, alpha) in back.iter_mut().zip(alphas) {
        back[3] = alpha;
    }
}

/// Works out a mode's colours as if both pixels were opaque.
struct Mixer<'a> {
    back: &'a [Rgba],
    front: &'a [Rgba],
    mixed: &'a mut [Rgba],
}

impl Mixer<'_> {
    /// Chooses the mode outside the loop, so that each gets a loop with its formula inlined.
    fn run(self, mode: BlendMode) {
        match mode {
            BlendMode::Normal => self.by_channel(|_, front| front),
            BlendMode::Multiply => self.by_channel(scale),
            BlendMode::Screen => self.by_channel(screen),
            BlendMode::Overlay => self.by_channel(|back, front| channel::hard_light(front, back)),
            BlendMode::Darken => self.by_channel(u8::min),
            BlendMode::Lighten => self.by_channel(u8::max),
            BlendMode::ColorDodge => self.by_channel(|back, front| DIVIDE.formula()(back, 255 - front)),
            BlendMode::ColorBurn => self.by_channel(|back, front| 255 - DIVIDE.formula()(255 - back, front)),
            BlendMode::HardLight => self.by_channel(channel::hard_light),
            BlendMode::SoftLight => self.by_channel(SOFT_LIGHT.formula()),
            BlendMode::Difference => self.by_channel(u8::abs_diff),
            BlendMode::Exclusion => self.by_channel(channel::exclusion),
            BlendMode::Hue => self.by_pixel(hsl::hue),
            BlendMode::Saturation => self.by_pixel(hsl::saturation),
            BlendMode::Color => self.by_pixel(hsl::color),
            BlendMode::Luminosity => self.by_pixel(|back, front| hsl::color(front, back)),
            BlendMode::Addition => self.by_channel(u8::saturating_add),
            BlendMode::Subtract => self.by_channel(u8::saturating_sub),
            BlendMode::Divide => self.by_channel(DIVIDE.formula()),
        }
    }

    /// Alpha goes through the formula too: skipping it would cost more than ignoring the result.
    fn by_channel(self, formula: impl Fn(u8, u8) -> u8) {
        let pairs = self.back.as_flattened().iter().zip(self.front.as_flattened());
        for (mixed, (&back, &front)) in self.mixed.as_flattened_mut().iter_mut().zip(pairs) {
            *mixed = formula(back, front);
        }
    }

    fn by_pixel(self, formula: impl Fn(Rgba, Rgba) -> Rgba) {
        for (mixed, (&back, &front)) in self.mixed.iter_mut().zip(self.back.iter().zip(self.front)) {
            *mixed = formula(back, front);
        }
    }
}
