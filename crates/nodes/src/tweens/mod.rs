//! Changes over time that code asks for.

mod claim;
mod library;
mod timeline;
mod tween;

use std::cell::RefCell;
use std::rc::Rc;

use playfield_world::{Registry, World};

use claim::Claims;
use timeline::{Callback, Timeline};
pub use tween::{Tween, TweenId};

pub(crate) fn register(registry: &mut Registry) {
    registry.library(library::library());
}

/// Every tween of the game.
#[derive(Default)]
struct Tweens {
    /// In the order they were started, which is that of their ids.
    all: Vec<Timeline>,
    started: u64,
    claims: Claims,
    /// Scripts' tweens that have played to their end, until the scripts' side has noted it.
    finished: Vec<TweenId>,
}

impl Tweens {
    fn of(world: &mut World) -> Rc<RefCell<Self>> {
        world.systems.get_or_insert_with(Self::default)
    }

    fn find(&mut self, id: TweenId) -> Option<&mut Timeline> {
        let index = self.all.binary_search_by_key(&id, |timeline| timeline.id).ok()?;
        Some(&mut self.all[index]).filter(|timeline| timeline.outcome.is_none())
    }
}

/// Lets a step's time pass for the tweens whose nodes update, given whether the scene is paused.
pub fn run_tweens(world: &mut World, paused: bool) {
    let Some(tweens) = world.systems.get::<Tweens>() else { return };
    let mut due: Vec<(Callback, bool)> = Vec::new();
    // A property's setter may start a tween, so the list is not borrowed while they run.
    let mut all = std::mem::take(&mut tweens.borrow_mut().all);
    all.retain_mut(|timeline| {
        timeline.update(world, paused, &mut due);
        timeline.outcome.is_none()
    });
    all.append(&mut tweens.borrow_mut().all);
    tweens.borrow_mut().all = all;
    due.into_iter().for_each(|(callback, finished)| callback(world, finished));
}
