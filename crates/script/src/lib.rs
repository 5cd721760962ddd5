//! Sandboxed Luau scripts, bound to the world through its registry.
//!
//! Scripts hold ids, never nodes, and no borrow of the world is held while Luau runs.
#![warn(clippy::iter_over_hash_type)]

mod api;
mod budget;
mod class;
mod convert;
mod digest;
mod errors;
mod fields;
mod host;
mod instances;
mod literals;
#[doc(hidden)]
pub mod mentions;
mod modules;
mod offered;
mod raw;
mod reload;
mod repeatable;
mod saved_names;
mod saves;
mod tasks;
mod testing;

pub use host::{Luau, Printer};
#[doc(hidden)]
pub use modules::resolve as resolve_module;
pub use repeatable::system_date;
#[doc(hidden)]
pub use testing::{Request, Screenshot, Test, is_test_file};
