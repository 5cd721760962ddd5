//! The strips, corners and caps of a line, each with an edge that fades over one pixel.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::LineJoint;
use super::ink::{Corner, Ink, Patch};
use super::stroke::{Cut, Knot, Segment, Style};

const MAX_ARC_STEPS: f32 = 64.0;

/// A line from the middle of a stroke out to its edge.
#[derive(Clone, Copy)]
struct Spoke {
    knot: Knot,
    /// To the edge, for each unit of half the width.
    out: Vec2,
    /// Where the edge is in the texture.
    uv: Vec2,
}

pub(super) struct Pen<'a, 'c> {
    pub ink: Ink<'a, 'c>,
    /// The size of one of the target's pixels, over which every edge fades.
    pub pixel: f32,
    pub style: Style<'a>,
}

impl Pen<'_, '_> {
    pub fn strip(&mut self, segment: &Segment, u: [f32; 2], is_open: [bool; 2]) {
        let Segment { mut knots, along, across, cuts, .. } = *segment;
        let spoke = |knot, end: usize, side: f32| Spoke {
            knot,
            out: across[end] * side,
            uv: vec2(u[end], 0.5 + side / 2.0),
        };
        for end in (0..2).filter(|&end| is_open[end]) {
            let (knot, outward) = (knots[end], if end == 0 { -along } else { along });
            if self.style.round_caps {
                let start = -outward.perp();
                let spoke =
                    |out: Vec2| Spoke { knot, out, uv: vec2(u[end], 0.5 + out.dot(along.perp()) / 2.0) };
                self.arc(knot, [start, -start], PI, spoke, &cuts);
            } else {
                let fade = outward * self.pixel.min(segment.length) / 2.0;
                knots[end].at -= fade;
                let tip = Knot { at: knot.at + fade, color: knot.color.with_w(0.0), ..knot };
                for side in [-1.0, 1.0] {
                    self.band(spoke(knots[end], end, side), spoke(tip, end, side), &cuts);
                }
            }
        }
        for side in [-1.0, 1.0] {
            self.band(spoke(knots[0], 0, side), spoke(knots[1], 1, side), &cuts);
        }
    }

    /// Fills the outside of the corner at a segment's start.
    pub fn wedge(&mut self, coming: Vec2, segment: &Segment, u: f32) {
        let (knot, going) = (segment.knots[0], segment.along);
        let side = if coming.perp_dot(going) > 0.0 { -1.0 } else { 1.0 };
        let [from, to] = [coming, going].map(|along| along.perp() * side);
        let spoke = |out| Spoke { knot, out, uv: vec2(u, 0.5 + side / 2.0) };
        if self.style.joint == LineJoint::Round {
            return self.arc(knot, [from, to], -side * from.angle_to(to).abs(), spoke, &[]);
        }
        let outward = (from + to + coming - going).normalize_or(coming);
        let tip = outward / outward.dot(from).max(0.5);
        self.band(spoke(from), spoke(tip), &[]);
        self.band(spoke(tip), spoke(to), &[]);
    }

    fn arc(
        &mut self,
        knot: Knot,
        [from, to]: [Vec2; 2],
        angle: f32,
        spoke: impl Fn(Vec2) -> Spoke,
        cuts: &[Option<Cut>],
    ) {
        // This many chords stay within an eighth of a pixel of the arc.
        let steps = (angle.abs() * (knot.width / 2.0 / self.pixel).sqrt()).ceil().clamp(1.0, MAX_ARC_STEPS);
        let (turn, mut last) = (Vec2::from_angle(angle / steps), from);
        for left in (0..steps as u32).rev() {
            let next = if left == 0 { to } else { turn.rotate(last) };
            self.band(spoke(last), spoke(next), cuts);
            last = next;
        }
    }

    /// Fills between two spokes: the solid part, and then the edge.
    fn band(&mut self, from: Spoke, to: Spoke, cuts: &[Option<Cut>]) {
        let [a, b] = [from, to].map(|Spoke { knot: Knot { at, width, color }, out, uv }| {
            // A line thinner than a pixel cannot reach full strength.
            let color = color.with_w(color.w * (width / self.pixel).min(1.0));
            let corner = |reach: f32, color| {
                let uv = uv.with_y(0.5 + (uv.y - 0.5) * reach / width * 2.0);
                Corner { at: at + out * reach, uv, color }
            };
            let solid = (width - self.pixel).max(0.0) / 2.0;
            [corner(0.0, color), corner(solid, color), corner(solid + self.pixel, color.with_w(0.0))]
        });
        self.patch(&[a[0], a[1], b[1], b[0]], cuts);
        self.patch(&[a[1], a[2], b[2], b[1]], cuts);
    }

    fn patch(&mut self, corners: &[Corner], cuts: &[Option<Cut>]) {
        let Some((cut, cuts)) = cuts.split_first() else { return self.ink.fill(corners) };
        let Some(Cut { corner, own_side, leg: (along, length) }) = *cut else {
            return self.patch(corners, cuts);
        };
        let depth = |point: &Corner| (point.at - corner).dot(own_side);
        if corners.iter().all(|point| depth(point) >= 0.0) {
            return self.patch(corners, cuts);
        }
        let whole = Patch::new(corners);
        self.patch(whole.clipped(depth).corners(), cuts);
        // A short leg leaves some of the far side bare.
        let bare =
            whole.clipped(|point| -depth(point)).clipped(|point| (point.at - corner).dot(along) - length);
        self.patch(bare.corners(), cuts);
    }
}
