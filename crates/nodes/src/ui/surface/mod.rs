//! A scene's controls as a whole: their layout, the focus and the pointer.

mod focus;
mod gather;
mod layout;
mod place;
mod pointer;
mod scrolling;
mod topmost;

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Affine2, Vec2};
use playfield_render::Rect;
use playfield_schema::NodeId;
use playfield_world::{Emitter, Library, World};
use rustc_hash::FxHashMap;

use super::controls::{AnyWidget, Gesture, Measured, Role};
use super::repeat::Repeat;
use pointer::Grab;
pub(crate) use topmost::{is_pointer_taken, share_pointer, wants_press};

#[derive(Default)]
struct Surface {
    /// In the order they joined.
    joined: Vec<NodeId>,
    members: FxHashMap<NodeId, Member>,
    sheets: Vec<topmost::Sheet>,
    has_newcomers: bool,
    roots: gather::Roots,
    /// The controls that showed in the last layout, each before those in it.
    entries: Vec<Entry>,
    /// How many layouts there have been.
    passes: u64,
    /// The step in which it last took input.
    attended: u64,
    focus: Option<NodeId>,
    /// The step in which code put the focus where it is.
    chosen_in: Option<u64>,
    /// The focus has moved, and may be scrolled out of sight.
    must_reveal: bool,
    /// The focused control, from when `ui_accept` went down on it until it comes up.
    accepting: Option<NodeId>,
    sideways: Repeat,
    /// The control or sheet that is drawn last at the pointer's place.
    on_top: Option<NodeId>,
    /// That one, if the pointer is really there, and the control that it would work.
    pointed: Option<NodeId>,
    hovered: Option<NodeId>,
    grab: Option<Grab>,
    /// The pointer was last a finger, which hovers over nothing once it is lifted.
    was_touched: bool,
}

struct Member {
    widget: &'static dyn AnyWidget,
    /// The last layout that it showed in, and its entry there.
    shown: Option<(u64, usize)>,
}

/// A control that shows.
struct Entry {
    node: NodeId,
    widget: &'static dyn AnyWidget,
    own: Measured,
    /// The nearest control above it.
    above: Option<usize>,
    /// That control is its parent.
    is_nested: bool,
    /// The entries from the next one up to this are nested in it.
    end: usize,
    /// Its `x` and `y`.
    offset: Vec2,
    size: Vec2,
    /// From its parent's top left.
    corner: Vec2,
    content_height: f32,
    scrolled: f32,
    to_world: Affine2,
    /// In the game's pixels, as is the part of the screen that it may draw on.
    area: Rect,
    clip: Option<Rect>,
    /// Its layer and zIndex, as it is drawn.
    depth: (u8, i32),
    is_faded_out: bool,
    holds_input: bool,
}

impl Entry {
    fn respond(&self, world: &mut World, gesture: Gesture) -> bool {
        self.widget.respond(world, self.node, gesture)
    }

    fn is_active(&self, world: &World) -> bool {
        !self.own.disabled
            && world.tree.is_alive(self.node)
            && world.tree.updates(self.node, world.scene().paused)
    }

    fn overflows(&self) -> bool {
        self.own.role == Role::Scroller && self.content_height > self.size.y
    }

    /// A box with nothing to focus in it takes the focus itself, so that keys can scroll it.
    fn takes_focus(&self) -> bool {
        let wants_keys = self.own.role == Role::Input || self.overflows() && !self.holds_input;
        !self.own.disabled && (self.own.role == Role::Editor || self.own.focusable && wants_keys)
    }

    /// The part of it that is not cut off.
    fn visible_area(&self) -> Rect {
        self.clip.map_or(self.area, |clip| self.area.intersect(clip))
    }
}

impl Surface {
    fn of(world: &mut World, node: NodeId) -> Rc<RefCell<Self>> {
        world.scene_of_mut(node).system_or_insert_with(Self::default)
    }

    fn index_of(&self, node: NodeId) -> Option<usize> {
        self.members.get(&node)?.shown.filter(|(pass, _)| *pass == self.passes).map(|(_, index)| index)
    }

    /// An entry, then each control above it.
    fn lineage(&self, index: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(index), |&index| self.entries[index].above)
    }

    fn move_focus(&mut self, world: &mut World, to: Option<NodeId>) {
        let from = std::mem::replace(&mut self.focus, to);
        (self.must_reveal, self.chosen_in) = (true, None);
        if from != to {
            for (node, has_it) in [(from, false), (to, true)] {
                if let Some(node) = node.filter(|&node| world.tree.is_alive(node)) {
                    world.events.emit(Emitter::Node(node), "onFocusChanged", has_it.into());
                }
            }
        }
    }

    fn lay_out(&mut self, world: &mut World, scene: usize) {
        // What code creates joins in the next step.
        let grace = u64::from(std::mem::take(&mut self.has_newcomers));
        self.forget_gone_sheets(&world.tree);
        let claimant = self.gather(world, scene);
        layout::arrange(&mut self.entries, world);
        // A control that has yet to join may hold the focus meanwhile.
        let is_lost = |node| match self.index_of(node) {
            Some(index) => !self.entries[index].takes_focus(),
            None => !world.tree.is_alive(node) || world.tree.has_joined(node),
        };
        let is_lost = self.focus.is_some_and(is_lost);
        let is_chosen = self.chosen_in.is_some_and(|step| step + grace >= world.steps);
        if is_lost || claimant.is_some() && !is_chosen {
            self.move_focus(world, claimant);
        }
        self.place(world, scene);
        if self.reveal_focus(world) {
            self.place(world, scene);
        }
    }
}

/// Gives this step's input to the controls of the scene that is playing, as the last layout left them.
/// It comes before scripts run, so a press that makes a script show a control never reaches that control.
pub fn take_input(world: &mut World) {
    let Some(surface) = world.scene().system::<Surface>() else { return };
    let surface = &mut *surface.borrow_mut();
    if std::mem::replace(&mut surface.attended, world.steps) + 1 != world.steps {
        (surface.grab, surface.accepting, surface.sideways) = Default::default();
    }
    if !world.input.is_muted() {
        surface.take_pointer(world);
        surface.take_keys(world);
        surface.take_cancel(world);
    }
}

/// Sizes and places the controls of every open scene.
pub fn lay_out(world: &mut World) {
    lay_out_where(world, |_| true);
}

/// Lays out the scenes that controls have just joined, so that their scripts start with true sizes.
pub fn lay_out_newcomers(world: &mut World) {
    lay_out_where(world, |surface| surface.has_newcomers);
}

fn lay_out_where(world: &mut World, is_wanted: fn(&Surface) -> bool) {
    for scene in 0..world.scenes().len() {
        if let Some(surface) = world.scenes()[scene].system::<Surface>().filter(|it| is_wanted(&it.borrow()))
        {
            world.refresh_view();
            surface.borrow_mut().lay_out(world, scene);
        }
    }
}

pub(super) fn admit(world: &mut World, node: NodeId, widget: &'static dyn AnyWidget) {
    let surface = Surface::of(world, node);
    let surface = &mut *surface.borrow_mut();
    surface.members.insert(node, Member { widget, shown: None });
    surface.joined.push(node);
    surface.has_newcomers = true;
}

pub(super) fn has_focus(world: &World, node: NodeId) -> bool {
    world.scene_of(node).system::<Surface>().is_some_and(|surface| surface.borrow().focus == Some(node))
}

pub(super) fn set_focus(world: &mut World, node: NodeId, focused: bool) {
    if focused || has_focus(world, node) {
        let surface = Surface::of(world, node);
        let surface = &mut *surface.borrow_mut();
        surface.move_focus(world, focused.then_some(node));
        surface.chosen_in = focused.then_some(world.steps);
    }
}

/// What scripts see as `ui`.
pub(super) fn library() -> Library {
    fn ask(world: &World, question: fn(&Surface) -> Option<NodeId>) -> Option<NodeId> {
        let surface = world.scene().system::<Surface>()?;
        question(&surface.borrow()).filter(|&node| world.tree.is_alive(node))
    }
    let mut ui = Library::new("ui");
    ui.describe("The controls of the current scene.");
    ui.function("focused", [], "The control that has the focus, or nil.", |world, ()| {
        Ok(ask(world, |surface| surface.focus))
    });
    ui.function(
        "underPointer",
        [],
        "The control, Menu or DialogueBox that would take a click, or nil.",
        |world, ()| Ok(ask(world, |surface| surface.hovered.or(surface.pointed))),
    );
    ui.function("isTyping", [], "Whether this step's keys went to a TextField.", |world, ()| {
        Ok(world.input.typing.is_taken)
    });
    ui
}
