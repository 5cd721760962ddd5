//! Property values, their types and their text forms.

mod color;

pub use color::Color;
