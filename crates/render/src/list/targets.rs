//! Offscreen targets: drawing into a picture, to draw with it later in the same frame.

use std::ops::Range;

use glam::UVec2;
use playfield_schema::Color;

use super::{Batch, DrawList, Quad, State};
use crate::{BlendMode, Filter, Paint, Rect, Texture, pixel};

/// A picture that a list has drawn. It lasts until the list begins again.
#[derive(Clone, Debug)]
pub struct Target(Texture);

/// The drawing of one target, or of the frame itself.
#[derive(Clone, Default)]
pub(crate) struct Pass {
    pub size: UVec2,
    pub background: u32,
    /// Tells its batches from those of the targets that were drawn while it was open.
    number: u32,
    /// Its own, and any of those targets'.
    pub batches: Range<usize>,
}

impl Pass {
    pub fn holds(&self, batch: &Batch) -> bool {
        batch.state.pass == self.number
    }
}

/// The passes of a frame.
#[derive(Default)]
pub(super) struct Passes {
    pub current: Pass,
    /// Those that wait for a later one to end, the frame's first, each with how it was being drawn.
    suspended: Vec<(Pass, State)>,
    /// In the order they ended, so each uses only those before it.
    ended: Vec<(Pass, Target)>,
    /// The last frame's, in reverse, for this one to use again.
    spare: Vec<Target>,
}

impl Passes {
    pub fn begin(&mut self, size: UVec2, background: Color) {
        self.current = Pass { size, background: pixel::premultiply(background), ..Pass::default() };
        self.suspended.clear();
        self.spare.clear();
        self.spare.extend(self.ended.drain(..).rev().map(|(_, target)| target));
    }

    pub fn frame(&self) -> &Pass {
        self.suspended.first().map_or(&self.current, |(frame, _)| frame)
    }
}

impl DrawList {
    /// Sends what follows into a new picture, which starts with no clip or material, until
    /// [`DrawList::end_target`]. Targets can lie inside one another.
    pub fn begin_target(&mut self, size: UVec2, background: Color) {
        let number = (self.passes.suspended.len() + self.passes.ended.len()) as u32 + 1;
        let (size, background) = (size.max(UVec2::ONE), pixel::premultiply(background));
        let pass = Pass { size, background, number, batches: self.batches.len()..0 };
        self.passes.suspended.push((std::mem::replace(&mut self.passes.current, pass), self.state));
        self.state = State { clip: self.whole_target(), pass: number, ..State::default() };
    }

    /// Goes back to where [`DrawList::begin_target`] left off, and gives the picture, if one was begun.
    pub fn end_target(&mut self) -> Option<Target> {
        let (outer, state) = self.passes.suspended.pop()?;
        let mut pass = std::mem::replace(&mut self.passes.current, outer);
        pass.batches.end = self.batches.len();
        self.state = state;
        // One that somebody still holds must stay a picture of its own frame.
        let spare =
            self.passes.spare.pop().filter(|Target(it)| it.is_only_handle() && it.dimensions() == pass.size);
        let target = spare.unwrap_or_else(|| Target(Texture::for_target(pass.size, self.passes.ended.len())));
        self.passes.ended.push((pass, target.clone()));
        Some(target)
    }

    /// Draws all of a target, stretched over `place`. One from another frame is left out.
    pub fn draw_target(&mut self, Target(texture): &Target, place: Rect, filter: Filter, blend: BlendMode) {
        let listed = texture.target_index().and_then(|index| self.passes.ended.get(index));
        if listed.is_some_and(|(_, Target(listed))| listed.id() == texture.id()) {
            let quad = Quad { transform: place.placement(), source: texture.bounds(), color: Color::WHITE };
            self.quad(Paint { texture: Some(texture), filter, blend }, quad);
        }
    }

    /// The offscreen passes, in the order to draw them, which is that of their textures' indexes.
    pub(crate) fn offscreen_passes(&self) -> impl ExactSizeIterator<Item = &Pass> {
        self.passes.ended.iter().map(|(pass, _)| pass)
    }

    /// The pass that is drawn last, and shown.
    pub(crate) fn frame_pass(&self) -> Pass {
        Pass { batches: 0..self.batches.len(), ..*self.passes.frame() }
    }

    /// A pass's batches, with their indexes.
    pub(crate) fn batches_of(&self, pass: &Pass) -> impl Iterator<Item = (usize, &Batch)> {
        let batches = pass.batches.clone().zip(&self.batches[pass.batches.clone()]);
        batches.filter(|(_, batch)| pass.holds(batch))
    }
}
