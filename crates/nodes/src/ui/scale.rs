use playfield_document::{Code, Diagnostic};
use playfield_schema::Text;

/// Without a step, a key press moves a slider by this share of its range.
const NUDGE: f64 = 1.0 / 20.0;
/// Values are rounded to this many parts of one, so that three steps of 0.1 make 0.3.
const FINEST: f64 = 1e9;

/// A value within this share of a step from one is on it.
const ON_A_STEP: f64 = 1e-4;

/// The values of a slider or bar.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub min: f64,
    pub max: f64,
    /// 0 for any value.
    pub step: f64,
}

impl Scale {
    /// How far along a value is, from 0 to 1.
    pub fn part(self, value: f64) -> f32 {
        if self.max > self.min {
            ((value - self.min) / (self.max - self.min)).clamp(0.0, 1.0) as f32
        } else {
            0.0
        }
    }

    /// The value that is nearest to a part of the way along.
    pub fn at(self, part: f32) -> f64 {
        // Its digits past the sixth are only the noise of an f32.
        self.nearest(self.min + (self.max - self.min) * (f64::from(part) * 1e6).round() / 1e6)
    }

    /// The value that a key press leads to.
    pub fn nudged(self, value: f64, direction: i8) -> f64 {
        let (value, way) = (value.min(self.max).max(self.min), f64::from(direction));
        if self.step <= 0.0 {
            return self.nearest(value + (self.max - self.min) * NUDGE * way);
        }
        // From between two steps, as `max` may be, the next is less than a whole step away.
        let passed = ((value - self.min) / self.step * way + ON_A_STEP).floor();
        self.nearest(self.min + (passed + 1.0) * way * self.step)
    }

    /// `42%`.
    pub fn percentage(part: f32) -> Text {
        smol_str::format_smolstr!("{}%", (part * 100.0).round())
    }

    /// A mistake in the range. It has no place.
    pub fn problem(self) -> Option<Diagnostic> {
        let message = || format!("max ({}) must not be less than min ({})", self.max, self.min);
        (self.max < self.min).then(|| Diagnostic::new(Code::BadValue, message()))
    }

    fn nearest(self, value: f64) -> f64 {
        let steps = ((value - self.min) / self.step).round();
        let value = if steps.is_finite() && value < self.max { self.min + steps * self.step } else { value };
        ((value * FINEST).round() / FINEST).min(self.max).max(self.min) + 0.0
    }
}
