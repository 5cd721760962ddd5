//! From points to patches that cover a thick line once, so that a see-through one is even.
//!
//! Each segment is a strip. At a gentle bend, two strips share a slanted end. At a sharp one they
//! end square: a wedge fills the outside, and on the inside each gives way where the other covers.

use glam::{Vec2, Vec4};
use playfield_world::{Canvas, Image};

use super::ink::Ink;
use super::pen::Pen;
use super::{LineJoint, LineTextureMode};

/// The cosines of the largest turns that count as none, as gentle, and as a corner and not a retreat.
const STRAIGHT: f32 = 0.9999;
const GENTLE: f32 = 0.94;
const CORNER: f32 = -0.99;
/// Points nearer than this many of the target's pixels are one point.
const SAME_PLACE: f32 = 0.02;

/// A point of a line.
#[derive(Clone, Copy)]
pub(super) struct Knot {
    pub at: Vec2,
    pub width: f32,
    pub color: Vec4,
}

/// What is the same all along a line.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    pub joint: LineJoint,
    pub round_caps: bool,
    pub closed: bool,
    pub image: Option<&'a Image>,
    pub texture_mode: LineTextureMode,
    pub tile_length: f32,
}

/// Where a strip gives way to the other leg of a sharp corner.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub corner: Vec2,
    /// Points to the strip's own side of the line that halves the corner.
    pub own_side: Vec2,
    /// From the corner along the other leg, and how far that goes straight.
    pub leg: (Vec2, f32),
}

pub(super) struct Segment {
    pub knots: [Knot; 2],
    pub along: Vec2,
    pub length: f32,
    /// For each end: the spoke to the right edge.
    pub across: [Vec2; 2],
    pub cuts: [Option<Cut>; 2],
    /// It starts at a sharp corner.
    has_wedge: bool,
}

/// Draws lines, keeping its memory from one to the next.
#[derive(Default)]
pub(super) struct Stroker(Vec<Segment>);

impl Stroker {
    pub fn draw(&mut self, knots: impl Iterator<Item = Knot>, style: Style<'_>, canvas: &mut Canvas<'_>) {
        let (pixel, thinnest) =
            (canvas.pixels_per_unit().recip(), canvas.game_pixel().determinant().abs().sqrt());
        self.connect(knots.map(|knot| Knot { width: knot.width.max(thinnest), ..knot }), style.closed, pixel);
        let Some(in_sight) = canvas.visible_area() else { return };
        // There and back between two points is no ring.
        let closed = style.closed && self.0.len() > 2;
        self.0.truncate(if style.closed && !closed { 1 } else { usize::MAX });
        (usize::from(!closed)..self.0.len()).for_each(|index| self.join(index, style.joint, pixel));

        let tiled = style.image.is_some() && style.texture_mode == LineTextureMode::Tile;
        let repeat =
            if tiled { style.tile_length.max(thinnest) } else { self.0.iter().map(|part| part.length).sum() };
        canvas.ignore_clear();
        let mut pen = Pen { ink: Ink { canvas, image: style.image, tiled, in_sight }, pixel, style };
        let mut travelled = 0.0;
        for (index, segment) in self.0.iter().enumerate() {
            let u = [travelled, travelled + segment.length].map(|distance| distance / repeat);
            travelled += segment.length;
            let [from, to] = segment.knots;
            let reach = from.width.max(to.width) + 2.0 * pixel;
            if (from.at.min(to.at) - reach).cmple(in_sight.max).all()
                && (from.at.max(to.at) + reach).cmpge(in_sight.min).all()
            {
                pen.strip(
                    segment,
                    u,
                    [index == 0, index + 1 == self.0.len()].map(|is_end| is_end && !closed),
                );
                if segment.has_wedge {
                    pen.wedge(self.0[self.before(index)].along, segment, u[0]);
                }
            }
        }
    }

    fn connect(&mut self, mut knots: impl Iterator<Item = Knot>, closed: bool, pixel: f32) {
        self.0.clear();
        let Some(first) = knots.next() else { return };
        let mut from = first;
        for to in knots.chain(closed.then_some(first)) {
            let (along, length) = (to.at - from.at).normalize_and_length();
            if length > SAME_PLACE * pixel {
                let (knots, across) = ([from, to], [along.perp(); 2]);
                self.0.push(Segment { knots, along, length, across, cuts: [None; 2], has_wedge: false });
                from = to;
            }
        }
    }

    fn before(&self, index: usize) -> usize {
        index.checked_sub(1).unwrap_or(self.0.len() - 1)
    }

    /// Fits a segment to the one before it.
    fn join(&mut self, index: usize, joint: LineJoint, pixel: f32) {
        let earlier = self.before(index);
        let (first, second) = (&self.0[earlier], &self.0[index]);
        let (Knot { at: corner, width, .. }, [coming, going]) =
            (second.knots[0], [first.along, second.along]);
        let cosine = coming.dot(going);
        let mitre = (coming + going).perp() / (1.0 + cosine);
        let (half, room) = (width / 2.0 + pixel, first.length.min(second.length) / 2.0);
        let looks_right = joint == LineJoint::Sharp || (mitre.length() - 1.0) * half < pixel / 4.0;
        if cosine > GENTLE && looks_right && mitre.dot(going).abs() * half <= room {
            (self.0[earlier].across[1], self.0[index].across[0]) = (mitre, mitre);
            return;
        }
        self.0[index].has_wedge = true;
        if cosine > CORNER {
            // How far along each leg the two can overlap.
            let overlap = half * mitre.dot(going).abs().max(coming.perp_dot(going).abs());
            let behind = leg(self.0[..=earlier].iter().rev(), overlap);
            let ahead = leg(self.0[index..].iter(), overlap);
            let cut = Cut { corner, own_side: -(coming + going), leg: (going, ahead.1) };
            self.0[earlier + 1 - behind.0..=earlier].iter_mut().for_each(|part| part.cuts[1] = Some(cut));
            let cut = Cut { corner, own_side: coming + going, leg: (-coming, behind.1) };
            self.0[index..index + ahead.0].iter_mut().for_each(|part| part.cuts[0] = Some(cut));
        }
    }
}

/// How many segments run straight on from a corner, until they are long enough; and their length.
fn leg<'a>(segments: impl Iterator<Item = &'a Segment>, enough: f32) -> (usize, f32) {
    let (mut count, mut length, mut heading) = (0, 0.0, None);
    for segment in segments.take(256) {
        if count > 0 && length >= enough || heading.get_or_insert(segment.along).dot(segment.along) < STRAIGHT
        {
            break;
        }
        (count, length) = (count + 1, length + segment.length);
    }
    (count, length)
}
