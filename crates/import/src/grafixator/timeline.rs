//! Timelines, as Animator clips.

use glam::{UVec2, Vec2};
use playfield_document::Diagnostic;
use playfield_levels::grafixator::Timeline;
use playfield_nodes::Ease;

use super::{Importer, pair, past_limit, tidy};
use crate::xml::Xml;

/// Of all timelines together.
const MAX_KEYS: usize = 500_000;
/// The straight pieces that make a curve.
const PIECES: u32 = 24;

#[derive(Clone, Copy)]
enum Easing {
    Known(Ease),
    /// One that an Animator lacks.
    Curve(fn(f32) -> f32),
}

impl Easing {
    fn numbered(number: i32) -> Self {
        Self::Known(match number {
            1 => Ease::InSine,
            2 => return Self::Curve(in_out_quintic),
            3 => Ease::OutExpo,
            4 => Ease::OutBounce,
            5 => Ease::OutBack,
            6 => return Self::Curve(|part| (part * (2.0 - part)).sqrt()),
            7 => Ease::OutElastic,
            8 => Ease::OutCubic,
            9 => Ease::OutQuad,
            _ => Ease::Linear,
        })
    }

    fn at(self, part: f32) -> f32 {
        match self {
            Self::Known(ease) => ease.at(part.into()) as f32,
            Self::Curve(curve) => curve(part),
        }
    }
}

fn in_out_quintic(part: f32) -> f32 {
    let near = part.min(1.0 - part);
    let from_end = 16.0 * near * near * near * near * near;
    if part < 0.5 { from_end } else { 1.0 - from_end }
}

impl Importer<'_> {
    /// The Animator of an instance that starts with its centre at `start`.
    pub(super) fn animator(
        &mut self,
        timeline: &Timeline,
        start: Vec2,
        size: UVec2,
    ) -> Result<Xml, Diagnostic> {
        let (mut keys, mut time, mut from) = (Vec::new(), 0.0, start);
        let key = |time: f32, place| Xml::new("key").with("time", tidy(time)).with("value", pair(place));
        for leg in &timeline.legs {
            let easing = Easing::numbered(if leg.easing == -1 { timeline.easing } else { leg.easing });
            let mut to = self.center_of(leg.to, size);
            // An odd number of trips, so it ends where the leg does.
            for _ in 0..=leg.repeats * 2 {
                if let (Easing::Known(ease), None) = (easing, leg.way_point) {
                    keys.push(key(time, from).unless("ease", format!("{ease:?}").as_str(), "Linear"));
                } else {
                    let middle = leg.way_point.map_or(from.midpoint(to), |point| self.turned(point));
                    let parts = (0..PIECES).map(|piece| piece as f32 / PIECES as f32);
                    keys.extend(parts.map(|part| {
                        key(time + part * leg.seconds, arc([from, middle, to], easing.at(part)))
                    }));
                }
                (time, from, to) = (time + leg.seconds, to, from);
            }
            if self.keys + keys.len() > MAX_KEYS {
                return Err(past_limit(MAX_KEYS, "keys for its timelines"));
            }
        }
        keys.push(key(time, from));
        self.keys += keys.len();

        if timeline.turns_sprite {
            self.lose_at(timeline.line, "rotateSprite has no effect, as in Grafixator's games");
        }
        if timeline.legs.iter().any(|leg| leg.delay != 0.0) {
            self.lose_at(timeline.line, "eventDelay has no effect, as in Grafixator's games");
        }
        let clip = Xml::new("clip").with("name", "travel").with("length", tidy(time)).unless(
            "loop",
            timeline.loops,
            false,
        );
        let track = Xml::new("track").with("property", "position").children(keys);
        Ok(Xml::node("Animator", "Timeline").with("autoplay", "travel").child(clip.child(track)))
    }
}

/// A point on the parabola that is at these three for 0, a half and 1.
fn arc([from, middle, to]: [Vec2; 3], along: f32) -> Vec2 {
    from.lerp(to, along) + (middle - from.midpoint(to)) * 4.0 * along * (1.0 - along)
}
