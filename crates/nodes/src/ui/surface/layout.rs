//! Sizes and places. Widths are settled before heights, since wrapped text is as tall as its width makes it.
//! Each axis takes one pass from the children up, and one from the parents down.

use glam::Vec2;
use playfield_world::World;

use super::{Entry, Role};
use crate::ui::{Align, Anchor, Arrangement, Layout, ScrollBox};

/// No control grows past this, so that sums stay finite.
const LARGEST: f32 = 1e7;
const X: usize = 0;
const Y: usize = 1;

/// A stretch of one axis.
#[derive(Clone, Copy)]
struct Room {
    start: f32,
    length: f32,
}

pub(super) fn arrange(entries: &mut [Entry], world: &mut World) {
    for axis in [X, Y] {
        for index in (0..entries.len()).rev() {
            entries[index].size[axis] = Family::at(entries, index).wanted_length(axis, world).min(LARGEST);
        }
        for index in 0..entries.len() {
            if !entries[index].is_nested {
                let length = entries[index].outer_size(world)[axis];
                entries[index].anchor_in(axis, Room { start: 0.0, length });
            }
            Family::at(entries, index).place_children(axis);
        }
    }
}

impl Entry {
    /// What a control that is in no other is anchored to: the game at the top, and otherwise a point.
    pub(super) fn outer_size(&self, world: &World) -> Vec2 {
        let is_at_top = world.tree.parent(self.node).is_none_or(|parent| world.tree.parent(parent).is_none());
        if is_at_top { world.assets.project.size().as_vec2() } else { Vec2::ZERO }
    }

    fn anchor_in(&mut self, axis: usize, room: Room) {
        let (anchor, stretches) = (self.own.anchor, self.own.anchor.stretches());
        let margin = if stretches.any() { self.own.margin } else { 0.0 };
        let room = Room { start: room.start + margin, length: room.length - 2.0 * margin };
        if stretches.test(axis) {
            self.size[axis] = room.length.clamp(0.0, LARGEST);
        }
        let offset = if stretches.test(axis) && anchor != Anchor::Full { 0.0 } else { self.offset[axis] };
        self.corner[axis] = room.start + (room.length - self.size[axis]) * anchor.point()[axis] + offset;
    }

    fn align_in(&mut self, axis: usize, room: Room, align: Align) {
        if align == Align::Stretch {
            self.size[axis] = room.length;
        }
        self.corner[axis] = room.start + (room.length - self.size[axis]) * align.lead();
    }

    /// The padding at the right or bottom.
    fn far_padding(&self, axis: usize) -> f32 {
        let has_thumb = self.own.role == Role::Scroller && axis == X;
        if has_thumb { self.own.padding.max(ScrollBox::GUTTER) } else { self.own.padding }
    }
}

/// A control and everything in it.
struct Family<'a> {
    parent: &'a mut Entry,
    inside: &'a mut [Entry],
    /// Where `inside` starts among all the entries.
    first: usize,
}

impl<'a> Family<'a> {
    fn at(entries: &'a mut [Entry], index: usize) -> Self {
        let end = entries[index].end;
        let (before, inside) = entries[..end].split_at_mut(index + 1);
        Self { parent: &mut before[index], inside, first: index + 1 }
    }

    fn children(&self) -> impl Iterator<Item = &Entry> {
        std::iter::successors(self.inside.first(), |child| self.inside.get(child.end - self.first))
    }

    fn for_each_child(&mut self, mut change: impl FnMut(usize, &mut Entry)) {
        let (mut index, mut count) = (0, 0);
        while let Some(child) = self.inside.get_mut(index) {
            change(count, child);
            (index, count) = (child.end - self.first, count + 1);
        }
    }

    fn largest(&self, axis: usize) -> f32 {
        self.children().map(|child| child.size[axis]).fold(0.0, f32::max)
    }

    /// The spacing between this many things.
    fn gaps(&self, count: usize) -> f32 {
        self.parent.own.spacing * count.saturating_sub(1) as f32
    }

    fn wanted_length(&self, axis: usize, world: &mut World) -> f32 {
        let Entry { node, widget, own, size, .. } = &*self.parent;
        let wrapped = if axis == Y { widget.height_at(world, *node, size.x) } else { None };
        if own.fixed[axis] > 0.0 {
            return own.fixed[axis];
        }
        let Some(arrangement) = own.arrangement.filter(|_| !self.inside.is_empty()) else {
            return wrapped.unwrap_or(own.natural[axis]);
        };
        let length = own.padding + self.content_length(axis, arrangement) + self.parent.far_padding(axis);
        match (own.role, axis) {
            (Role::Scroller, X) => length.max(ScrollBox::NATURAL_SIZE.x),
            (Role::Scroller, _) => ScrollBox::NATURAL_SIZE.y,
            _ => length,
        }
    }

    fn content_length(&self, axis: usize, arrangement: Arrangement) -> f32 {
        let (count, columns) = (self.children().count(), arrangement.columns.max(1) as usize);
        match (arrangement.layout, axis) {
            (Layout::None, _) => {
                self.children().map(|child| child.offset[axis] + child.size[axis]).fold(0.0, f32::max)
            }
            (Layout::Row, X) | (Layout::Column, Y) => {
                self.children().map(|child| child.size[axis]).sum::<f32>() + self.gaps(count)
            }
            (Layout::Row | Layout::Column, _) => self.largest(axis),
            (Layout::Grid, _) => {
                let cells = if axis == X { count.min(columns) } else { count.div_ceil(columns) };
                self.largest(axis) * cells as f32 + self.gaps(cells)
            }
        }
    }

    fn place_children(&mut self, axis: usize) {
        let (own, length) = (&self.parent.own, self.parent.size[axis]);
        let Some(arrangement) = own.arrangement else {
            return self.for_each_child(|_, child| child.anchor_in(axis, Room { start: 0.0, length }));
        };
        let far_padding = self.parent.far_padding(axis);
        let room = Room { start: own.padding, length: (length - own.padding - far_padding).max(0.0) };
        match (arrangement.layout, axis) {
            (Layout::None, _) => self.for_each_child(|_, child| child.anchor_in(axis, room)),
            (Layout::Row, X) | (Layout::Column, Y) => self.line_up(axis, room, arrangement.justify),
            (Layout::Row | Layout::Column, _) => {
                self.for_each_child(|_, child| child.align_in(axis, room, arrangement.align));
            }
            (Layout::Grid, _) => self.fill_grid(axis, room, arrangement),
        }
        if axis == Y {
            let bottom = self.children().map(|child| child.corner.y + child.size.y).reduce(f32::max);
            self.parent.content_height = bottom.map_or(0.0, |bottom| bottom + far_padding);
        }
    }

    fn line_up(&mut self, axis: usize, room: Room, justify: Align) {
        let expanding = self.children().filter(|child| child.own.expand).count();
        let taken: f32 =
            self.children().filter(|child| !child.own.expand).map(|child| child.size[axis]).sum();
        let (spare, spacing) =
            (room.length - taken - self.gaps(self.children().count()), self.parent.own.spacing);
        let mut next = room.start + if expanding == 0 { spare * justify.lead() } else { 0.0 };
        self.for_each_child(|_, child| {
            if child.own.expand {
                child.size[axis] = spare.max(0.0) / expanding as f32;
            }
            child.corner[axis] = next;
            next += child.size[axis] + spacing;
        });
    }

    fn fill_grid(&mut self, axis: usize, room: Room, arrangement: Arrangement) {
        let (columns, spacing) = (arrangement.columns.max(1) as usize, self.parent.own.spacing);
        let align = if axis == X { arrangement.align } else { Align::Start };
        let mut length = self.largest(axis);
        if align == Align::Stretch {
            // A grid that is only as wide as a short first row must not squeeze it.
            let shared_by = |cells: usize| (room.length - self.gaps(cells)).max(0.0) / cells as f32;
            length = shared_by(columns).max(length.min(shared_by(self.children().count().clamp(1, columns))));
        }
        self.for_each_child(|index, child| {
            let cell = if axis == X { index % columns } else { index / columns };
            child.align_in(
                axis,
                Room { start: room.start + cell as f32 * (length + spacing), length },
                align,
            );
        });
    }
}
