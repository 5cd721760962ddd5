//! The engine as its users meet it: files in, and pictures, messages and moving nodes out.

mod animation;
mod cameras;
mod check;
mod commands;
mod controls;
mod drawing;
mod foxfire;
mod input;
mod languages;
mod levels;
mod lifecycle;
mod lines;
mod navigation;
mod particles;
mod physics;
mod renderers;
mod rust_api;
mod saves;
mod script_errors;
mod scripts;
mod sound;
mod sprites;
mod support;
mod tiles;
mod ui;
mod window;
