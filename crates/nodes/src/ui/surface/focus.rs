//! The keyboard and gamepads.

use glam::{Vec2, vec2};
use playfield_world::{Emitter, Key, Stroke, World};

use super::pointer::NOTCH;
use super::{Entry, Gesture, Role, Surface};
use crate::ui::Cue;
use crate::ui::repeat::Repeat;

/// A control whose middle is no further along than this lies beside the focus, and not ahead of it.
const LEVEL: f32 = 0.5;

impl Surface {
    pub(super) fn take_keys(&mut self, world: &mut World) {
        let focused = self.focus.and_then(|node| self.index_of(node));
        let focused = focused.filter(|&index| self.entries[index].is_active(world));
        let is_typing = focused.is_some_and(|index| self.entries[index].respond(world, Gesture::Type));
        world.input.typing.is_taken = is_typing;
        let tab = world.input.typing.strokes().iter().find_map(|stroke| match *stroke {
            Stroke::Key { key: Key::Tab, shifted, .. } => Some(shifted),
            _ => None,
        });
        if let Some(backward) = tab {
            return self.go_to(world, self.next_in_order(world, focused, backward));
        }
        // Letters and Space may be bound to the actions too.
        if is_typing && world.input.is_editing_key_down() {
            self.sideways = Repeat::default();
            return;
        }

        let went = |action| f32::from(u8::from(world.input.action(action).just_pressed));
        let (across, down) = (went("ui_right") - went("ui_left"), went("ui_down") - went("ui_up"));
        let heading = if down == 0.0 { vec2(across, 0.0) } else { vec2(0.0, down) };
        let (accept, nudge) =
            (world.input.action("ui_accept"), self.sideways.direction(&world.input, "ui_left", "ui_right"));
        self.accepting = self.accepting.filter(|_| accept.pressed);
        let Some(index) = focused else {
            if heading != Vec2::ZERO || accept.just_pressed {
                self.go_to(world, self.next_in_order(world, None, false));
            }
            return;
        };

        if !is_typing {
            self.take_page_keys(world, index);
        }
        let entry = &self.entries[index];
        let scroll = world.input.axis("ui_up", "ui_down") * NOTCH / 5.0;
        if accept.just_pressed {
            self.accepting = Some(entry.node);
            entry.respond(world, Gesture::Activate { by_pointer: false });
        } else if is_typing && world.input.action("ui_cancel").just_pressed {
            world.input.use_escape();
            self.move_focus(world, None);
        } else if nudge != 0 && entry.respond(world, Gesture::Nudge(nudge))
            || scroll != 0.0
                && (entry.respond(world, Gesture::Scroll(scroll))
                    || self.scroll_to_unseen(world, index, scroll))
        {
            // The control, or a box round it, had its own use for the direction.
        } else if heading != Vec2::ZERO {
            match self.next_toward(world, index, heading) {
                None if is_typing && down != 0.0 => self.move_focus(world, None),
                next => self.go_to(world, next),
            }
        }
    }

    /// Tells one control of `ui_cancel`: the nearest listening one round the focus, or else the last.
    pub(super) fn take_cancel(&self, world: &mut World) {
        if world.input.typing.is_taken || !world.input.action("ui_cancel").just_pressed {
            return;
        }
        let round_focus = self.focus.and_then(|node| self.index_of(node)).map(|index| self.lineage(index));
        let in_turn = round_focus.into_iter().flatten().chain((0..self.entries.len()).rev());
        let listens = |entry: &&Entry| {
            entry.is_active(world) && world.events.is_heard(Emitter::Node(entry.node), "onBackPressed")
        };
        if let Some(entry) = in_turn.map(|index| &self.entries[index]).find(listens) {
            world.events.emit(Emitter::Node(entry.node), "onBackPressed", ().into());
            entry.widget.play(world, entry.node, Cue::Back);
            world.input.use_escape();
        }
    }

    fn go_to(&mut self, world: &mut World, index: Option<usize>) {
        let Some(&Entry { node, widget, .. }) = index.map(|index| &self.entries[index]) else { return };
        if self.focus != Some(node) {
            widget.play(world, node, Cue::Focus);
        }
        self.move_focus(world, Some(node));
    }

    fn candidates<'a>(
        &'a self,
        world: &'a World,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Entry)> + Clone {
        let entries = self.entries.iter().enumerate();
        entries.filter(|(_, entry)| entry.own.focusable && entry.takes_focus() && entry.is_active(world))
    }

    /// In the order of the tree, and round again.
    fn next_in_order(&self, world: &World, from: Option<usize>, backward: bool) -> Option<usize> {
        let mut all = self.candidates(world).map(|(index, _)| index);
        if backward {
            all.clone().rfind(|&index| Some(index) < from).or(all.next_back())
        } else {
            all.clone().find(|&index| Some(index) > from).or(all.next())
        }
    }

    /// The nearest control that way, with distance to the side counting double. Up and down finish a
    /// ScrollBox before they leave it, and another box is entered where it is scrolled to.
    pub(super) fn next_toward(&self, world: &World, from: usize, heading: Vec2) -> Option<usize> {
        let box_of =
            |index| self.lineage(index).skip(1).find(|&it| self.entries[it].own.role == Role::Scroller);
        let (start, own_box) = (self.entries[from].area.center(), box_of(from));
        let scored = self.candidates(world).filter_map(|(index, entry)| {
            let (way, is_boxed_alike) =
                (entry.area.center() - start, own_box.is_some() && box_of(index) == own_box);
            let is_out_of_sight = !is_boxed_alike && entry.visible_area().size().min_element() <= 0.0;
            let rank = (heading.y != 0.0 && !is_boxed_alike, is_out_of_sight);
            (way.dot(heading) > LEVEL)
                .then(|| (index, rank, way.dot(heading) + 2.0 * way.perp_dot(heading).abs()))
        });
        scored.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(index, ..)| index)
    }
}
