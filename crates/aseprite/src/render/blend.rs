//! Puts one row of pixels on another, rounded at the same points as in Aseprite so that the bytes come
//! out the same.

use fearless_simd::{Level, Simd, dispatch};

use super::channel::{self, DIVIDE, SOFT_LIGHT, scale, screen};
use super::hsl;
use super::lanes::{self, LANES};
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
        let ((back, back_rest), (front, front_rest)) = (back.as_chunks_mut(), front.as_chunks());
        let level = Level::new();
        let blend =
            |back: &mut [_], front: &[_]| dispatch!(level, simd => self.blend_vectors(simd, back, front));
        blend(back, front);
        if !back_rest.is_empty() {
            let padded = |rest: &[Rgba]| [std::array::from_fn(|lane| *rest.get(lane).unwrap_or(&CLEAR))];
            let mut last = padded(back_rest);
            blend(&mut last, &padded(front_rest));
            back_rest.copy_from_slice(&last[0][..back_rest.len()]);
        }
    }

    #[inline(always)]
    fn blend_vectors<S: Simd>(self, simd: S, back: &mut [[Rgba; LANES]], front: &[[Rgba; LANES]]) {
        if self.mode == BlendMode::Normal {
            for (back, front) in back.iter_mut().zip(front) {
                lanes::store(
                    lanes::cover(lanes::load(simd, back), lanes::load(simd, front), self.opacity),
                    back,
                );
            }
            return;
        }
        let mut mixed = [[CLEAR; LANES]; BLOCK / LANES];
        for (back, front) in back.chunks_mut(mixed.len()).zip(front.chunks(mixed.len())) {
            Mixer { back, front, mixed: &mut mixed }.run(simd, self.mode);
            for ((back, front), mixed) in back.iter_mut().zip(front).zip(&mixed) {
                let (beneath, front, mixed) =
                    (lanes::load(simd, back), lanes::load(simd, front), lanes::load(simd, mixed));
                lanes::store(lanes::cover_with_mixed(beneath, front, mixed, self.opacity), back);
            }
        }
    }
}

/// Works out a mode's colours as if both pixels were opaque.
struct Mixer<'a> {
    back: &'a [[Rgba; LANES]],
    front: &'a [[Rgba; LANES]],
    mixed: &'a mut [[Rgba; LANES]],
}

impl Mixer<'_> {
    /// Chooses the mode outside the loop, so that each gets a loop with its formula inlined.
    #[inline(always)]
    fn run<S: Simd>(self, simd: S, mode: BlendMode) {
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
            BlendMode::Hue | BlendMode::Saturation | BlendMode::Color | BlendMode::Luminosity => {
                for (mixed, (back, front)) in self.mixed.iter_mut().zip(self.back.iter().zip(self.front)) {
                    lanes::store(hsl::mix(simd, mode, back, front), mixed);
                }
            }
            BlendMode::Addition => self.by_channel(u8::saturating_add),
            BlendMode::Subtract => self.by_channel(u8::saturating_sub),
            BlendMode::Divide => self.by_channel(DIVIDE.formula()),
        }
    }

    /// Alpha goes through the formula too: skipping it would cost more than ignoring the result.
    #[inline(always)]
    fn by_channel(self, formula: impl Fn(u8, u8) -> u8) {
        let pairs =
            self.back.as_flattened().as_flattened().iter().zip(self.front.as_flattened().as_flattened());
        for (mixed, (&back, &front)) in self.mixed.as_flattened_mut().as_flattened_mut().iter_mut().zip(pairs)
        {
            *mixed = formula(back, front);
        }
    }
}
