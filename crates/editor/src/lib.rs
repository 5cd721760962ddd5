//! The editor behind `playfield edit`: panels that read documents and return edits.
//!
//! `model` holds what is being edited, and has no user interface. Each other folder is a panel, which
//! reads the `Workspace` and asks for changes through `Requests`; `frame` is the window round them.

mod app;
mod browser;
mod commands;
mod desk;
mod frame;
mod inspector;
mod look;
mod memo;
mod model;
mod painting;
mod play;
mod requests;
mod state_graph;
mod subject;
mod timeline;
mod tree;
mod viewport;

pub use app::{Editor, Host, run};
use requests::Requests;
