use glam::Vec4;
use playfield_schema::Color;

use crate::gradient::channels;

/// The default: yellow, red, and then smoke.
pub(super) const FIRE: &str = "0:#ffe664 0.5:#e63228 1:#28282800";
const MAX_STOPS: usize = 8;

/// Colours over a life. It has at least one stop, and they are in order.
pub(super) struct Ramp(Vec<(f32, Vec4)>);

impl Default for Ramp {
    fn default() -> Self {
        Self::parse(FIRE).expect("the default is well written")
    }
}

impl Ramp {
    /// Reads `position:#color` stops, or says what is wrong with them.
    pub fn parse(text: &str) -> Result<Self, String> {
        let count = text.split_whitespace().count();
        if !(1..=MAX_STOPS).contains(&count) {
            return Err(format!("must have 1 to {MAX_STOPS} stops, not {count}"));
        }
        let stops = text.split_whitespace().zip(1..);
        let stops =
            stops.map(|(text, number)| stop(text).ok_or_else(|| format!("has a mistake in stop {number}")));
        let mut stops = stops.collect::<Result<Vec<_>, _>>()?;
        stops.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(Self(stops))
    }

    /// The colour's channels at a part of a life.
    #[inline]
    pub fn at(&self, part: f32) -> Vec4 {
        let passed = self.0.iter().filter(|(position, _)| *position <= part).count();
        let (start, from) = self.0[passed.saturating_sub(1)];
        match self.0.get(passed) {
            Some(&(end, to)) if passed > 0 => from.lerp(to, (part - start) / (end - start)),
            _ => from,
        }
    }
}

fn stop(text: &str) -> Option<(f32, Vec4)> {
    let (position, color) = text.split_once(':')?;
    let position = position.parse::<f32>().ok().filter(|position| position.is_finite())?;
    // Adding zero makes -0 and 0 a tie.
    Some((position.clamp(0.0, 1.0) + 0.0, channels(Color::parse(color)?)))
}
