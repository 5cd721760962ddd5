//! What the back ends draw. Most tests here run on the software renderer and on every GPU API there is.

mod blending;
mod coverage;
mod extremes;
mod gpu;
mod materials;
mod sampling;
mod scenes;
mod sets;
mod shapes;
mod support;
mod text;
