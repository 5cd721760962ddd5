//! Colours that are worked out for each pixel: materials, and the falloff of a glow.

use std::ops::Range;

use glam::{Affine2, Vec2, Vec4};
use playfield_schema::Color;

use super::{Batch, DrawList, Vertex};
use crate::material::Program;
use crate::{BlendMode, Material, Paint, Shader};

/// How a batch's pixels get their colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shading {
    #[default]
    Plain,
    /// The tint fades as the texel map goes from 0 to a length of 1.
    Falloff,
    /// An index into the list's materials. It does nothing to what has no texture.
    Material(u32),
}

/// The materials of a frame.
#[derive(Default)]
pub(super) struct Materials {
    used: Vec<(Shader, Range<usize>)>,
    /// A built-in shader's constants, or another's values.
    numbers: Vec<Vec4>,
    seconds: f32,
}

impl Materials {
    pub fn clear(&mut self) {
        self.used.clear();
        self.numbers.clear();
        self.seconds = 0.0;
    }

    fn add(&mut self, material: &Material) -> Shading {
        let (shader, start) = (material.shader(), self.numbers.len());
        match shader.0.program {
            Program::Builtin(builtin) => builtin.add_constants(material.values(), &mut self.numbers),
            Program::Own(_) => self.numbers.extend(material.values()),
        }
        if self.numbers.len() == start && !shader.needs_gpu() {
            return Shading::Plain;
        }
        // A crowd that is shaded alike stays one batch.
        let is_repeat = |(last, numbers): &(Shader, Range<usize>)| {
            last.id() == shader.id() && self.numbers[numbers.clone()] == self.numbers[start..]
        };
        if self.used.last().is_some_and(is_repeat) {
            self.numbers.truncate(start);
        } else {
            self.used.push((shader.clone(), start..self.numbers.len()));
        }
        Shading::Material(self.used.len() as u32 - 1)
    }
}

impl DrawList {
    /// Shades the textured quads and meshes that follow. `None` draws them plainly again.
    pub fn set_material(&mut self, material: Option<&Material>) {
        self.state.shading = material.map_or(Shading::Plain, |material| self.materials.add(material));
    }

    /// Sets the `time` that this frame's shaders see.
    pub fn set_time(&mut self, seconds: f32) {
        self.materials.seconds = seconds;
    }

    /// Adds light that has `color` at the middle of a disc, and fades evenly to nothing at its rim.
    /// `disc` takes the unit disc to target pixels. Only `triangles`, in the disc's space, are lit.
    pub fn glow(&mut self, disc: Affine2, color: Color, triangles: &[[Vec2; 3]]) {
        let outer = std::mem::replace(&mut self.state.shading, Shading::Falloff);
        let paint = Paint { blend: BlendMode::Add, ..Paint::default() };
        for corners in triangles {
            self.triangle(
                paint,
                corners.map(|texel| Vertex { position: disc.transform_point2(texel), texel, color }),
            );
        }
        self.state.shading = outer;
    }

    /// The shaders of this frame, some perhaps more than once.
    pub fn shaders(&self) -> impl Iterator<Item = &Shader> {
        self.materials.used.iter().map(|(shader, _)| shader)
    }

    pub(crate) fn time(&self) -> f32 {
        self.materials.seconds
    }

    /// A batch's shader, and its numbers.
    #[inline]
    pub(crate) fn material_of(&self, batch: &Batch) -> Option<(&Shader, &[Vec4])> {
        let Shading::Material(index) = batch.state.shading else { return None };
        let (shader, numbers) = &self.materials.used[index as usize];
        batch.texture.is_some().then(|| (shader, &self.materials.numbers[numbers.clone()]))
    }
}
