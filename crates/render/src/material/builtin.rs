//! The shaders that both back ends have: their parameters, and the constants that those come to.
//!
//! `software/shade` and `gpu/builtins.wgsl` read the same constants, so whatever is rounded is rounded once.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4, vec4};
use playfield_schema::Color;

use super::{Parameter, ParameterKind};

/// Values are held within this, so that no product of them overflows.
const LARGEST_VALUE: f32 = 10_000.0;
/// Half a step of an eight-bit channel, by which two colours may differ and still be the same.
const SAME_COLOR: f32 = 0.002;
/// The share of a bloom that comes from the centre, and from each tap of the three rings, in 256ths.
const BLOOM_WEIGHTS: [f32; 4] = [16.0, 14.0, 10.0, 6.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Builtin {
    HitFlash,
    Outline,
    Dissolve,
    PaletteSwap,
    Crt,
    Bloom,
    ColorGrade,
}

impl Builtin {
    /// Each name is also that of an entry point of `gpu/builtins.wgsl`.
    pub const ALL: [(&str, Self); 7] = [
        ("hit_flash", Self::HitFlash),
        ("outline", Self::Outline),
        ("dissolve", Self::Dissolve),
        ("palette_swap", Self::PaletteSwap),
        ("crt", Self::Crt),
        ("bloom", Self::Bloom),
        ("color_grade", Self::ColorGrade),
    ];

    pub(super) fn parameters(self) -> Vec<Parameter> {
        let color = |name: &str, rgb| {
            Parameter::new(name, ParameterKind::Color, Parameter::from_color(Color::hex(rgb)))
        };
        let number = |name, default, range| Parameter {
            range,
            ..Parameter::new(name, ParameterKind::Float, Vec4::X * default)
        };
        let share = |name, default| number(name, default, [0.0, 1.0]);
        match self {
            Self::HitFlash => vec![color("flashColor", 0xffffff), share("amount", 0.0)],
            Self::Outline => vec![color("outlineColor", 0xffffff), number("width", 1.0, [0.0, 8.0])],
            Self::Dissolve => vec![
                share("amount", 0.0),
                color("edgeColor", 0xff9a3c),
                number("edgeWidth", 0.06, [0.0, 0.3]),
                number("scale", 24.0, [1.0, 200.0]),
            ],
            Self::PaletteSwap => {
                let pair = |(n, rgb)| ["from", "to"].map(|end| color(&format!("{end}{n}"), rgb));
                let pairs = (1..).zip([0xff0000, 0x00ff00, 0x0000ff, 0xffff00]).flat_map(pair);
                pairs.chain([share("tolerance", 0.1)]).collect()
            }
            Self::Crt => vec![
                share("scanlines", 0.5),
                number("warp", 0.05, [0.0, 0.3]),
                share("vignette", 0.5),
                share("grille", 0.05),
                number("brightness", 1.2, [0.5, 2.0]),
            ],
            Self::Bloom => vec![
                share("threshold", 0.7),
                number("intensity", 1.0, [0.0, 4.0]),
                number("radius", 6.0, [0.0, 32.0]),
            ],
            Self::ColorGrade => vec![
                number("brightness", 0.0, [-1.0, 1.0]),
                number("contrast", 1.0, [0.0, 3.0]),
                number("saturation", 1.0, [0.0, 3.0]),
                color("tint", 0xffffff),
                share("vignette", 0.0),
            ],
        }
    }

    /// Adds the constants for some values of its parameters: none, if it would change no pixel.
    pub fn add_constants(self, values: &[Vec4], constants: &mut Vec<Vec4>) {
        let value = |index: usize| {
            let numbers = Vec4::select(values[index].is_nan_mask(), Vec4::ZERO, values[index]);
            numbers.clamp(Vec4::splat(-LARGEST_VALUE), Vec4::splat(LARGEST_VALUE))
        };
        let number = |index| value(index).x;
        let ring = |eighths: f32, radius: f32| {
            (0..8u8).map(move |tap| Vec2::from_angle((f32::from(tap) + eighths) * TAU / 8.0) * radius)
        };
        match self {
            Self::HitFlash if number(1) <= 0.0 => {}
            Self::HitFlash => constants.push(value(0).with_w((number(1) * value(0).w).clamp(0.0, 1.0))),
            Self::Outline if number(1) <= 0.0 => {}
            Self::Outline => {
                constants.push(value(0).with_w(1.0) * value(0).w);
                constants.extend(ring(0.0, number(1)).map(|offset| vec4(offset.x, offset.y, 0.0, 0.0)));
            }
            Self::Dissolve if number(0) <= 0.0 => {}
            Self::Dissolve => {
                let edge = number(2).max(1e-6);
                let cutoff = number(0) - edge * (1.0 - number(0));
                constants.extend([value(1), vec4(cutoff, edge.recip(), number(3).abs(), 0.0)]);
            }
            Self::PaletteSwap => {
                let reach = number(8).max(0.0) + SAME_COLOR;
                constants.extend((0..8).map(value).chain([Vec4::X * reach * reach]));
            }
            Self::Crt => {
                constants.extend([vec4(number(0), number(1), number(2), number(3)), Vec4::X * number(4)]);
            }
            Self::Bloom => {
                let tap = |offset: Vec2, ring: u8| {
                    vec4(offset.x.round(), offset.y.round(), BLOOM_WEIGHTS[usize::from(ring)] / 256.0, 0.0)
                };
                constants.extend([vec4(number(0), number(1), 0.0, 0.0), tap(Vec2::ZERO, 0)]);
                for index in 1..=3u8 {
                    // The middle ring is turned half a step, or the taps would lie along eight spokes.
                    let offsets = ring(f32::from(index - 1) / 2.0, number(2) * f32::from(index) / 3.0);
                    constants.extend(offsets.map(|offset| tap(offset, index)));
                }
            }
            Self::ColorGrade => {
                constants.extend([vec4(number(0), number(1), number(2), number(4)), value(3)]);
            }
        }
    }
}
