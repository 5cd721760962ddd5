//! Text and menus.

mod label;
mod menu;

pub use label::Label;
pub use menu::{Menu, MenuItem};

pub(crate) fn register(registry: &mut playfield_world::Registry) {
    registry.kind::<Label>().kind::<Menu>();
}
