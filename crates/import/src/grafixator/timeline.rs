//! Timelines, as Animator clips.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{UVec2, Vec2};
use playfield_document::Diagnostic;
use playfield_levels::grafixator::Timeline;

use super::{Importer, pair, past_limit, tidy};
use crate::xml::Xml;

/// Of all timelines together.
const MAX_KEYS: usize = 500_000;
/// The straight pieces that make a curve.
const PIECES: u32 = 24;

/// By Grafixator's number. An Animator has no ease for those without a name.
const EASES: [(Option<&str>, fn(f32) -> f32); 10] = [
    (Some("Linear"), |t| t),
    (Some("InSine"), |t| 1.0 - libm::cosf(t * FRAC_PI_2)),
    (None, |t| if t < 0.5 { 16.0 * libm::powf(t, 5.0) } else { 1.0 - 16.0 * libm::powf(1.0 - t, 5.0) }),
    (Some("OutExpo"), |t| 1.0 - libm::exp2f(-10.0 * t)),
    (Some("OutBounce"), |t| t),
    (Some("OutBack"), |t| t),
    (None, |t| (t * (2.0 - t)).sqrt()),
    (Some("OutElastic"), |t| 1.0 + libm::exp2f(-10.0 * t) * libm::sinf((t - 0.075) * TAU / 0.3)),
    (Some("OutCubic"), |t| t),
    (Some("OutQuad"), |t| t * (2.0 - t)),
];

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
            let number = if leg.easing == -1 { timeline.easing } else { leg.easing };
            let (name, curve) =
                *usize::try_from(number).ok().and_then(|at| EASES.get(at)).unwrap_or(&EASES[0]);
            let mut to = self.center_of(leg.to, size);
            // An odd number of trips, so it ends where the leg does.
            for _ in 0..=leg.repeats * 2 {
                if let Some(name) = name.filter(|_| leg.way_point.is_none()) {
                    keys.push(key(time, from).unless("ease", name, "Linear"));
                } else {
                    let middle = leg.way_point.map_or(from.midpoint(to), |point| self.turned(point));
                    let parts = (0..PIECES).map(|piece| piece as f32 / PIECES as f32);
                    keys.extend(
                        parts
                            .map(|part| key(time + part * leg.seconds, arc([from, middle, to], curve(part)))),
                    );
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
