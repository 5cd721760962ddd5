//! Quads that stay the same from frame to frame, such as a chunk of tiles.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Affine2, Mat2, Vec2};
use playfield_schema::Color;

use super::{DrawList, Quad, Shading};
use crate::{BlendMode, Filter, Paint, Rect, Texture};

/// Within this many pixels of the target's corner, a GPU rounds an edge by less than the fill rule doubts.
const PRECISE_REACH: f32 = 8192.0;

/// Quads in a space of their own. The wgpu back end is sent them once, however the view moves.
#[derive(Default)]
pub struct QuadSet(Arc<Members>);

#[derive(Clone, Default)]
pub(crate) struct Members {
    /// Differs whenever the rest does.
    pub id: u64,
    pub quads: Vec<Member>,
    /// Each run's texture, and where in `quads` it ends.
    pub runs: Vec<(Texture, Filter, usize)>,
    /// How far from the origin the quads reach.
    reach: Vec2,
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub sides: [Vec2; 2],
    pub corner: Vec2,
    pub source: Rect,
    pub color: Color,
}

/// A set as a frame shows it. The list holds its quads as primitives too.
pub(crate) struct PlacedSet {
    pub members: Arc<Members>,
    /// From the set's space to the target's pixels.
    pub scale: Vec2,
    pub offset: Vec2,
    pub tint: Color,
    /// Whether that covers the same pixels as the primitives do.
    pub is_exact: bool,
}

impl QuadSet {
    /// Empties it, and lets `fill` add its quads, back to front. It keeps its memory.
    pub fn refill(&mut self, fill: impl FnOnce(&mut dyn FnMut(&Texture, Filter, Quad))) {
        static NEXT_ID: AtomicU64 = AtomicU64::new(1);
        let Members { id, quads, runs, reach } = Arc::make_mut(&mut self.0);
        (*id, *reach) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), Vec2::ZERO);
        quads.clear();
        runs.clear();
        fill(&mut |texture, filter, Quad { transform, source, color }| {
            let (sides, corner) =
                ([transform.matrix2.x_axis, transform.matrix2.y_axis], transform.translation);
            quads.push(Member { sides, corner, source, color });
            *reach = reach.max(corner.abs()).max((corner + sides[0] + sides[1]).abs());
            match runs.last_mut() {
                Some(run) if (run.0.id(), run.1) == (texture.id(), filter) => run.2 = quads.len(),
                _ => runs.push((texture.clone(), filter, quads.len())),
            }
        });
    }
}

impl Members {
    pub fn runs(&self) -> impl Iterator<Item = (&Texture, Filter, &[Member])> {
        self.runs.iter().scan(0, |start, (texture, filter, end)| {
            Some((texture, *filter, &self.quads[std::mem::replace(start, *end)..*end]))
        })
    }
}

impl DrawList {
    /// Adds a set's quads, each moved by `shift`, then through `transform`, and tinted. Those whose
    /// middles are outside `near`, in the set's space, are taken to be out of sight.
    #[doc(hidden)]
    pub fn quad_set(
        &mut self,
        QuadSet(members): &QuadSet,
        (shift, transform): (Vec2, Affine2),
        near: Rect,
        (tint, blend): (Color, BlendMode),
    ) {
        let welds = self.seams.welds;
        self.state.set = self.sets.len() as u32 + 1;
        for (texture, filter, quads) in members.runs() {
            let paint = Paint { texture: Some(texture), filter, blend };
            for &Member { sides: [across, down], corner, source, color } in quads {
                if near.contains(corner + (across + down) / 2.0) {
                    let transform = transform * Affine2::from_cols(across, down, corner + shift);
                    self.quad(paint, Quad { transform, source, color: color.times(tint) });
                }
            }
        }
        self.state.set = 0;

        let (scale, offset) = (transform.matrix2 * Vec2::ONE, transform.transform_point2(shift));
        let is_exact = welds == self.seams.welds
            && self.state.shading == Shading::Plain
            && transform.matrix2 == Mat2::from_diagonal(scale)
            && (offset.abs() + scale.abs() * members.reach).max_element() < PRECISE_REACH;
        self.sets.push(PlacedSet { members: members.clone(), scale, offset, tint, is_exact });
    }
}
