//! Changes over time that code asks for.

mod library;
mod timeline;
mod tween;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use playfield_schema::Text;
use playfield_world::{Registry, World};
use rustc_hash::FxHashMap;

use timeline::{Callback, Timeline};
pub use tween::{Tween, TweenId};

use crate::Subject;
use crate::motion::Channel;

pub(crate) fn register(registry: &mut Registry) {
    registry.library(library::library());
}

/// The tween that has a property: the last whose change of it began.
type Claim = Rc<Cell<TweenId>>;

/// Every tween of the game.
#[derive(Default)]
struct Tweens {
    /// In the order they were started, which is that of their ids.
    all: Vec<Timeline>,
    started: u64,
    claims: FxHashMap<(Subject, Text, Option<usize>), Claim>,
}

impl Tweens {
    fn of(world: &mut World) -> Rc<RefCell<Self>> {
        world.systems.get_or_insert_with(Self::default)
    }

    fn find(&mut self, id: TweenId) -> Option<&mut Timeline> {
        let index = self.all.binary_search_by_key(&id, |timeline| timeline.id).ok()?;
        Some(&mut self.all[index]).filter(|timeline| timeline.outcome.is_none())
    }

    /// Claims that no tween shares are cleared out whenever the map would have to grow.
    fn claim_on(&mut self, channel: &Channel, id: TweenId) -> Claim {
        if self.claims.len() == self.claims.capacity() {
            self.claims.retain(|_, claim| Rc::strong_count(claim) > 1);
            self.claims.reserve(self.claims.len());
        }
        let key = (channel.owner, channel.name().clone(), channel.axis);
        self.claims.entry(key).or_insert_with(|| Rc::new(Cell::new(id))).clone()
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
