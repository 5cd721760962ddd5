//! What animators, tweens, state machines and skeletons share.

mod channel;
mod ease;
mod place;
mod roster;

pub(crate) use channel::Channel;
pub use channel::Subject;
pub use ease::Ease;
pub(crate) use place::Place;
pub(crate) use roster::Roster;

use playfield_schema::{Color, Value};

/// The value `part` of the way between two, for those that have values between them.
pub(crate) fn blend(from: &Value, to: &Value, part: f64) -> Option<Value> {
    // In this form both ends are exact.
    let mix = |from: f64, to: f64| if from == to { to } else { from * (1.0 - part) + to * part };
    Some(match (from, to) {
        (Value::Number(from), Value::Number(to)) => mix(*from, *to).into(),
        (Value::Vector(from), Value::Vector(to)) => {
            let axis = |from: f32, to: f32| mix(from.into(), to.into()) as f32;
            glam::vec2(axis(from.x, to.x), axis(from.y, to.y)).into()
        }
        (Value::Color(from), Value::Color(to)) => {
            // A sum of steps may fall just short of halfway, which must round up all the same.
            let byte = |from: u8, to: u8| (mix(from.into(), to.into()) + 1e-6).round() as u8;
            Color::rgba(byte(from.r, to.r), byte(from.g, to.g), byte(from.b, to.b), byte(from.a, to.a)).into()
        }
        (Value::List(from), Value::List(to)) if from.len() == to.len() => {
            from.iter().zip(to).map(|(from, to)| blend(from, to, part)).collect::<Option<_>>()?
        }
        _ => return None,
    })
}
