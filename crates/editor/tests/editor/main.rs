//! The editor, driven by its labels as a person would drive it.

mod browser;
mod frame;
mod inspector;
mod painting;
mod play;
mod state_graph;
mod support;
mod timeline;
mod tree;
mod viewport;
