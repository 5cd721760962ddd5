//! The pages of the manual that have Rust examples, so that `cargo test` compiles those.

#[doc = include_str!("../docs/animation.md")]
mod animation {}

#[doc = include_str!("../docs/crossfire.md")]
mod crossfire {}

#[doc = include_str!("../docs/export.md")]
mod export {}

#[doc = include_str!("../docs/levels.md")]
mod levels {}

#[doc = include_str!("../docs/reloading.md")]
mod reloading {}

#[doc = include_str!("../docs/rendering.md")]
mod rendering {}

#[doc = include_str!("../docs/testing.md")]
mod testing {}

#[doc = include_str!("../docs/text-editors.md")]
mod text_editors {}

#[doc = include_str!("../docs/tilemaps.md")]
mod tilemaps {}

#[doc = include_str!("../docs/ui.md")]
mod ui {}
