//! The mouse, and the finger that stands in for it.

use glam::Vec2;
use playfield_schema::NodeId;
use playfield_world::{Control, MouseButton, World};

use super::{Gesture, Role, Surface};

/// How far a notch of the wheel, or a key, scrolls.
pub(super) const NOTCH: f32 = 40.0;
/// A press that moves this far up or down in a ScrollBox drags the box, and is no longer a click.
const DRAG_START: f32 = 8.0;

/// A press that has not yet ended.
pub(super) struct Grab {
    node: NodeId,
    /// Where the pointer was when the press began or, while it drags a box, in the last step.
    y: f32,
    is_scrolling: bool,
}

impl Grab {
    /// The control that letting go would activate.
    pub fn held_down(&self, hovered: Option<NodeId>) -> Option<NodeId> {
        hovered.filter(|&node| node == self.node && !self.is_scrolling)
    }
}

impl Surface {
    pub(super) fn take_pointer(&mut self, world: &mut World) {
        let (point, left) = (world.input.pointer(), Control::Mouse(MouseButton::Left));
        let is_pressed = world.input.went_down(&left);
        if is_pressed || world.input.pointer_moved() && self.grab.is_none() {
            self.was_touched = world.input.mouse_is_finger();
        }
        // A pointer that has never moved is at zero, but is not on anything.
        let is_away = if self.was_touched { self.grab.is_none() } else { point == Vec2::ZERO };
        self.on_top = self.topmost_at(world, point);
        self.pointed = self.on_top.filter(|_| is_pressed || !is_away);
        let target = self.pointed.and_then(|node| self.worked_by(world, self.index_of(node)?));
        self.hovered = target.map(|index| self.entries[index].node);

        for (way, by) in [(MouseButton::WheelUp, -NOTCH), (MouseButton::WheelDown, NOTCH)] {
            let wheeled = self.pointed.filter(|_| world.input.went_down(&Control::Mouse(way)));
            if let Some(index) = wheeled.and_then(|node| self.entry_round(&world.tree, node)) {
                self.scroll_round(world, index, by);
            }
        }
        if is_pressed {
            self.press(world, target, point);
        } else if world.input.is_down(&left) {
            self.drag(world, point);
        } else if let Some(index) = self.grab.take().and_then(|grab| grab.held_down(self.hovered)).and(target)
        {
            self.entries[index].respond(world, Gesture::Activate { by_pointer: true });
        }
    }

    /// Scrolls the innermost box round an entry that can still move that way.
    fn scroll_round(&self, world: &mut World, index: usize, by: f32) {
        let mut around = self.lineage(index).map(|index| &self.entries[index]);
        around.any(|entry| entry.is_active(world) && entry.respond(world, Gesture::Scroll(by)));
    }

    fn press(&mut self, world: &mut World, target: Option<usize>, point: Vec2) {
        let focused = self.focus.and_then(|node| self.index_of(node));
        if target.is_some_and(|index| self.entries[index].takes_focus()) {
            self.move_focus(world, self.hovered);
            // What is under the pointer must stay there until it is let go.
            self.must_reveal = false;
        } else if focused.is_some_and(|index| self.entries[index].own.role == Role::Editor) {
            self.move_focus(world, None);
        }
        self.grab = target.map(|index| &self.entries[index]).map(|entry| {
            entry.respond(world, Gesture::Press(point - entry.area.min));
            Grab { node: entry.node, y: point.y, is_scrolling: false }
        });
    }

    fn drag(&mut self, world: &mut World, point: Vec2) {
        let Some(mut grab) = self.grab.take() else { return };
        let Some(index) = self.index_of(grab.node).filter(|&index| self.entries[index].is_active(world))
        else {
            return;
        };
        let entry = &self.entries[index];
        if !grab.is_scrolling && !entry.respond(world, Gesture::Drag(point - entry.area.min)) {
            let can_scroll = self.lineage(index).any(|index| self.entries[index].overflows());
            grab.is_scrolling = can_scroll && (point.y - grab.y).abs() >= DRAG_START;
        }
        if grab.is_scrolling {
            self.scroll_round(world, index, std::mem::replace(&mut grab.y, point.y) - point.y);
        }
        self.grab = Some(grab);
    }
}
