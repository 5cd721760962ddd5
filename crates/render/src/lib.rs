//! The draw list, with its software and wgpu back ends.
//!
//! A frame is a [`DrawList`] of quads, meshes and clips in target pixels, y down. The list settles
//! which pixels each one covers and which texels they show, so the back ends agree.
//!
//! Colours are straight at this crate's edge and premultiplied inside it. Blending is in sRGB values.

// Lets unit tests share helpers with the integration tests.
#[cfg(test)]
extern crate self as playfield_render;

mod gpu;
mod list;
mod material;
mod paint;
mod pixel;
mod rect;
mod software;
mod text;
mod texture;

pub use gpu::{Api, GpuError, GpuOptions, GpuRenderer, GpuWindow};
#[doc(hidden)]
pub use list::QuadSet;
pub use list::{DrawList, Quad, Target, Vertex};
pub use material::{Material, Parameter, ParameterKind, Shader, ShaderLanguage, ShaderProblem};
pub use paint::{BlendMode, Filter, Paint};
pub use rect::Rect;
pub use software::SoftwareRenderer;
pub use text::{
    BitmapFont, BitmapGlyph, Face, Font, Fonts, TextAlign, TextBlock, TextFormat, TextSpan, TextStyle,
};
pub use texture::{Picture, Texture};
