//! Where the values that the inspector shows are written, and the edits that change them. Nothing here draws.

mod base;
mod item;
mod overrides;
mod place;
mod removal;

pub use item::{Inheritance, Item, Standing, XmlFile};
pub use overrides::{Overrides, reset_properties, written_properties};
pub use place::Place;
