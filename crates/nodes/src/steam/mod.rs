//! Achievements, stats and cloud saves: with a Steam client where there is one, and else beside the saves.

mod cloud;
mod library;
mod local;

use std::cell::RefCell;
use std::rc::Rc;

use playfield_document::{Code, Diagnostic};
use playfield_world::{MemoryStore, Registry, Saves, Store, World};

use cloud::Mirrored;
use local::Local;

/// A changed stat is stored after this many steps, 10 s, since a game may change one in every step.
const STORE_DELAY_STEPS: u64 = 600;

/// Keeps a player's achievements and stats. An error says why it refused.
pub trait Service {
    /// Whether an achievement has been earned.
    fn is_unlocked(&self, achievement: &str) -> bool;
    /// Gives an achievement, or takes it back.
    fn set_unlocked(&mut self, achievement: &str, unlocked: bool) -> Result<(), String>;
    /// A stat's value; 0 for one that was never set.
    fn stat(&self, name: &str) -> f64;
    /// Changes a stat.
    fn set_stat(&mut self, name: &str, value: f64) -> Result<(), String>;
    /// Makes the changes so far last.
    fn store(&mut self, saves: &mut Saves) -> Result<(), Diagnostic>;
    /// The player's cloud files, if they are in use.
    fn cloud(&self) -> Option<Box<dyn Store>> {
        None
    }
    /// Called in every step.
    fn poll(&mut self) {}
}

struct Steam {
    service: Box<dyn Service>,
    is_connected: bool,
    /// The step by whose end the changes are to be stored.
    store_by: Option<u64>,
}

impl Steam {
    fn of(world: &mut World) -> Rc<RefCell<Self>> {
        let World { systems, saves, report, .. } = world;
        systems.get_or_insert_with(|| Self {
            service: Box::new(Local::read(saves, report)),
            is_connected: false,
            store_by: None,
        })
    }

    fn note_change(&mut self, outcome: Result<(), String>, store_by: u64) -> Result<(), Diagnostic> {
        outcome.map_err(|why| Diagnostic::new(Code::BadValue, why))?;
        self.store_by = Some(self.store_by.map_or(store_by, |earlier| earlier.min(store_by)));
        Ok(())
    }
}

pub(crate) fn register(registry: &mut Registry) {
    registry.library(library::library());
}

/// Uses a service instead of the local file. With the project's `steamCloud`, saves go to its cloud too.
pub fn connect(world: &mut World, service: impl Service + 'static) {
    if let Some(cloud) = service.cloud().filter(|_| world.assets.project.steam_cloud) {
        let local = std::mem::replace(&mut world.saves.store, Box::new(MemoryStore::default()));
        world.saves.store = Box::new(Mirrored { local, cloud });
    }
    store(world);
    let unused = || Steam { service: Box::new(Local::default()), is_connected: false, store_by: None };
    *world.systems.get_or_insert_with(unused).borrow_mut() =
        Steam { service: Box::new(service), is_connected: true, store_by: None };
}

/// Whether a service is in use, rather than the local file.
pub fn is_connected(world: &World) -> bool {
    world.systems.get::<Steam>().is_some_and(|steam| steam.borrow().is_connected)
}

/// Whether one of the project's achievements has been earned. The problem has no place.
pub fn is_unlocked(world: &mut World, achievement: &str) -> Result<bool, Diagnostic> {
    world.assets.project.achievement(achievement)?;
    Ok(Steam::of(world).borrow().service.is_unlocked(achievement))
}

/// Gives an achievement or takes it back, and says whether that changed anything. The problem has no place.
pub fn set_unlocked(world: &mut World, achievement: &str, unlocked: bool) -> Result<bool, Diagnostic> {
    if is_unlocked(world, achievement)? == unlocked {
        return Ok(false);
    }
    let steam = Steam::of(world);
    let steam = &mut *steam.borrow_mut();
    let outcome = steam.service.set_unlocked(achievement, unlocked);
    steam.note_change(outcome, world.steps).map(|()| true)
}

/// A stat's value; 0 for one that was never set.
pub fn stat(world: &mut World, name: &str) -> f64 {
    Steam::of(world).borrow().service.stat(name)
}

/// Changes a stat. The problem has no place.
pub fn set_stat(world: &mut World, name: &str, value: f64) -> Result<(), Diagnostic> {
    let steam = Steam::of(world);
    let steam = &mut *steam.borrow_mut();
    let outcome = match value {
        _ if !value.is_finite() => Err(format!("the stat {name:?} must be a finite number, not {value}")),
        _ if value == steam.service.stat(name) => return Ok(()),
        _ => steam.service.set_stat(name, value),
    };
    steam.note_change(outcome, world.steps + STORE_DELAY_STEPS)
}

/// Stores what is due. A game calls this at the end of each step.
#[doc(hidden)]
pub fn step(world: &mut World) {
    let Some(steam) = world.systems.get::<Steam>() else { return };
    steam.borrow_mut().service.poll();
    if steam.borrow().store_by.is_some_and(|step| step <= world.steps) {
        store(world);
    }
}

/// Stores every change now. A game calls this as it ends.
#[doc(hidden)]
pub fn store(world: &mut World) {
    let Some(steam) = world.systems.get::<Steam>() else { return };
    let steam = &mut *steam.borrow_mut();
    if steam.store_by.take().is_some() {
        world.report.ok(steam.service.store(&mut world.saves));
    }
}
