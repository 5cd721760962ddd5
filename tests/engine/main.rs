//! The engine as its users meet it: files in, and pictures, messages and moving nodes out.

mod support;
mod tiles;
