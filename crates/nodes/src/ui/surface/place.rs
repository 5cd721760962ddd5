//! From the layout to the tree and the screen.

use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_world::{Placement, World};

use super::{Entry, Gesture, Role, Surface};
use crate::ui::controls::Status;

impl Surface {
    pub(super) fn place(&mut self, world: &mut World, scene: usize) {
        let is_playing = scene + 1 == world.scenes().len();
        let held = self.grab.as_ref().and_then(|grab| grab.held_down(self.hovered)).or(self.accepting);
        for index in 0..self.entries.len() {
            let (earlier, later) = self.entries.split_at_mut(index);
            let entry = &mut later[0];
            let shift = entry.locate(entry.above.map(|above| &earlier[above]), world, scene);
            let is = |node| is_playing && node == Some(entry.node);
            let status = Status {
                area: entry.area,
                content_height: entry.content_height,
                disabled: entry.own.disabled,
                focused: is(self.focus),
                hovered: is(self.hovered),
                pressed: is(held),
            };
            entry.scrolled = entry.widget.settle(world, entry.node, status);
            let clip = entry.inner_clip().map(|clip| Rect::new(clip.min - entry.area.min, clip.size()));
            world.tree.set_placement(entry.node, Placement { shift, carries_children: true, clip });
        }
    }

    /// Scrolls the boxes round a control that has just been focused. Whether any of them moved.
    pub(super) fn reveal_focus(&mut self, world: &mut World) -> bool {
        let Some(index) = self.focus.filter(|_| self.must_reveal).and_then(|node| self.index_of(node)) else {
            return false;
        };
        self.must_reveal = false;
        let (Rect { min, max }, mut moved) = (self.entries[index].area, None);
        for scroller in
            self.lineage(index).skip(1).map(|above| &self.entries[above]).filter(|it| it.overflows())
        {
            let (so_far, margin) = (moved.unwrap_or(0.0), scroller.own.padding);
            let to_top = min.y - so_far - margin - scroller.area.min.y;
            let by = (max.y - so_far + margin - scroller.area.max.y).max(0.0).min(to_top);
            if scroller.respond(world, Gesture::Scroll(by)) {
                moved = Some(so_far + by);
            }
        }
        moved.is_some()
    }
}

impl Entry {
    /// Works out where it is on screen, and gives what must be added to its `x` and `y` to put it there.
    fn locate(&mut self, above: Option<&Entry>, world: &World, scene: usize) -> Vec2 {
        let (scene, tree) = (&world.scenes()[scene], &world.tree);
        let view = if scene.is_screen_layer(self.depth.0) { Affine2::IDENTITY } else { scene.view() };
        // The part of its place that is in its parent's space, and the part that is in upright pixels.
        let (outer, carried, upright) = match above.filter(|_| self.is_nested) {
            Some(parent) => (parent.to_world, Vec2::ZERO, self.corner - Vec2::Y * parent.scrolled),
            None => {
                let outer = tree.parent(self.node).map_or(Affine2::IDENTITY, |it| tree.world_transform(it));
                let carried = self.offset + self.outer_size(world) * self.own.anchor.point();
                (outer, carried, self.corner - carried)
            }
        };
        let place = carried + (view.matrix2 * outer.matrix2).inverse() * upright;
        let place = if (place - self.offset).is_finite() { place } else { self.offset };
        self.to_world = outer * Affine2 { translation: place, ..tree.transform(self.node).to_affine() };
        self.area = Rect::new(view.transform_point2(self.to_world.translation), self.size);
        self.clip = above.and_then(Entry::inner_clip);
        place - self.offset
    }

    /// The part of the screen that what is under it may draw on.
    pub(super) fn inner_clip(&self) -> Option<Rect> {
        if self.own.role != Role::Scroller {
            return self.clip;
        }
        let border = self.own.theme.border_width;
        let inside = Rect { min: self.area.min + border, max: self.area.max - border };
        Some(inside.intersect(self.visible_area()))
    }
}
