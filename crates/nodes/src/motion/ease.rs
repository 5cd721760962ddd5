use std::f64::consts::{FRAC_PI_2, TAU};

use playfield_schema::Choice;

/// How far the `Back` curves swing past their ends: about a tenth of the way.
const OVERSHOOT: f64 = 1.70158;

/// How a change speeds up and slows down. `In` curves start gently, and `Out` curves end gently.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name is that of its curve")]
pub enum Ease {
    #[default]
    Linear,
    InQuad,
    OutQuad,
    InOutQuad,
    InCubic,
    OutCubic,
    InOutCubic,
    InSine,
    OutSine,
    InOutSine,
    InExpo,
    OutExpo,
    InOutExpo,
    InBack,
    OutBack,
    InOutBack,
    OutElastic,
    OutBounce,
}

impl Ease {
    /// How much of the change is made when `part` of its time has passed. It is 0 at 0 and 1 at 1, and
    /// may leave that range between them.
    pub fn at(self, part: f64) -> f64 {
        if part <= 0.0 || part >= 1.0 {
            return part.clamp(0.0, 1.0);
        }
        let out = |curve: fn(f64) -> f64| 1.0 - curve(1.0 - part);
        let in_out = |curve: fn(f64) -> f64| {
            if part < 0.5 { curve(2.0 * part) / 2.0 } else { 1.0 - curve(2.0 - 2.0 * part) / 2.0 }
        };
        match self {
            Self::Linear => part,
            Self::InQuad => quad(part),
            Self::OutQuad => out(quad),
            Self::InOutQuad => in_out(quad),
            Self::InCubic => cubic(part),
            Self::OutCubic => out(cubic),
            Self::InOutCubic => in_out(cubic),
            Self::InSine => sine(part),
            Self::OutSine => out(sine),
            Self::InOutSine => in_out(sine),
            Self::InExpo => expo(part),
            Self::OutExpo => out(expo),
            Self::InOutExpo => in_out(expo),
            Self::InBack => back(part, OVERSHOOT),
            Self::OutBack => out(|part| back(part, OVERSHOOT)),
            Self::InOutBack => in_out(|part| back(part, OVERSHOOT * 1.525)),
            Self::OutElastic => 1.0 - libm::exp2(-10.0 * part) * libm::cos(part * TAU / 0.3),
            Self::OutBounce => bounce(part),
        }
    }
}

fn quad(part: f64) -> f64 {
    part * part
}

fn cubic(part: f64) -> f64 {
    part * part * part
}

fn sine(part: f64) -> f64 {
    1.0 - libm::cos(part * FRAC_PI_2)
}

fn expo(part: f64) -> f64 {
    libm::exp2(10.0 * (part - 1.0))
}

fn back(part: f64, overshoot: f64) -> f64 {
    part * part * (part + overshoot * (part - 1.0))
}

/// A fall that takes one unit of time, then three hops, each half as long as the last.
fn bounce(part: f64) -> f64 {
    let time = part * 2.75;
    let (top, half_length) = match time {
        ..1.0 => (0.0, 1.0),
        ..2.0 => (1.5, 0.5),
        ..2.5 => (2.25, 0.25),
        _ => (2.625, 0.125),
    };
    1.0 - quad(half_length) + quad(time - top)
}
