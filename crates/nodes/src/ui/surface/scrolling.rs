//! Scrolling the boxes round the focus, by keyboard and gamepad.

use glam::Vec2;
use playfield_world::{Control, Key, World};

use super::{Gesture, Surface};

impl Surface {
    /// Scrolls a box round the focus, where moving the focus would leave some of that box unseen.
    pub(super) fn scroll_to_unseen(&self, world: &mut World, focus: usize, by: f32) -> bool {
        let next = self.next_toward(world, focus, Vec2::Y * by.signum());
        for index in self.lineage(focus).skip(1).filter(|&index| self.entries[index].overflows()) {
            let scroller = &self.entries[index];
            let is_within_a_page = |next: usize| {
                let (area, seen) = (self.entries[next].area, scroller.area);
                let beyond = if by > 0.0 { area.max.y - seen.max.y } else { seen.min.y - area.min.y };
                beyond <= seen.size().y.max(area.size().y + scroller.own.spacing + scroller.own.padding)
            };
            if next.is_some_and(|next| self.lineage(next).any(|it| it == index) && is_within_a_page(next)) {
                return false;
            }
            if scroller.respond(world, Gesture::Scroll(by)) {
                return true;
            }
        }
        false
    }

    pub(super) fn take_page_keys(&self, world: &mut World, focus: usize) {
        let mut around = self.lineage(focus).map(|index| &self.entries[index]);
        let Some(scroller) = around.find(|entry| entry.overflows()) else { return };
        let (page, all) = ((scroller.size.y - 2.0 * scroller.own.padding).max(1.0), scroller.content_height);
        for (key, by) in [(Key::PageUp, -page), (Key::PageDown, page), (Key::Home, -all), (Key::End, all)] {
            if world.input.went_down(&Control::Key(key)) {
                scroller.respond(world, Gesture::Scroll(by));
            }
        }
    }
}
