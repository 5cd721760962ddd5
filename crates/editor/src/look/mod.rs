//! The colours, type, icons and small widgets that every panel shares.

mod icons;
mod theme;
mod widgets;

pub use icons::{icon_of_file, icon_of_kind, tint_of_category};
pub use lucide_icons::Icon;
pub use theme::{Palette, bold, install};
pub use widgets::*;
