//! Property values, their types and their text forms.
//!
//! `#[derive(Props)]` turns a plain struct into a [`Schema`]. Loading, checking, dumps and script
//! access all work from that one declaration.
//!
//! ```
//! use playfield_schema::Props;
//!
//! /// Walks to and fro.
//! #[derive(Props)]
//! struct Patrol {
//!     /// Pixels a second.
//!     #[prop(default = 40.0, min = 0.0)]
//!     top_speed: f32,
//! }
//!
//! let (index, prop) = Patrol::schema().prop("topSpeed").unwrap();
//! let mut patrol = Patrol::default();
//! patrol.set(index, prop.read_attribute("55").value);
//! assert_eq!(patrol.top_speed, 55.0);
//! ```

mod color;
mod field;
mod layers;
mod props;
mod text_form;
mod types;
mod value;

pub use color::Color;
pub use field::{Anything, Choices, Field, Returned};
pub use layers::Layers;
pub use playfield_schema_derive::{Choice, Props};
pub use props::{Child, Prop, Props, Refers, Schema};
pub use text_form::{POINTS, Reading, format_points};
pub use types::{AssetKind, Type};
pub use value::{NodeId, Text, Value};
