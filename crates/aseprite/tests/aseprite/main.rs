//! What a user of the crate sees, starting from a file's bytes or from a drawn sprite.

mod animation;
mod blending;
mod colors;
mod damage;
mod draw;
mod file;
mod layers;
mod sheets;
mod tilemaps;
mod user_data;
mod writing;
