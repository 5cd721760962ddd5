//! Text and menus.

mod label;
mod menu;

pub use label::Label;
pub use menu::{Menu, MenuItem};

pub(crate) fn register(registry: &mut playfield_world::Registry) {
    registry.kind::<Label>().kind::<Menu>();
}

/// `@key` is a key for translation, shown as `key` while it has none; `@@x` shows `@x`.
fn shown_text(text: &str) -> &str {
    text.strip_prefix('@').unwrap_or(text)
}
