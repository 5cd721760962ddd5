//! Shaders, and the values that their parameters have for one drawing.

mod builtin;
mod compile;

use std::fmt;
use std::sync::Arc;

use glam::Vec4;
use playfield_schema::Color;

pub(crate) use self::builtin::Builtin;
pub(crate) use self::compile::{Feed, LARGEST_BLOCK, Translated};
pub use self::compile::{ShaderLanguage, ShaderProblem};

/// A program that colours each pixel of a textured quad or mesh. Clones share it.
#[derive(Clone)]
pub struct Shader(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    name: String,
    parameters: Vec<Parameter>,
    pub program: Program,
}

pub(crate) enum Program {
    Builtin(Builtin),
    /// Only the wgpu back end runs it.
    Own(Box<Translated>),
}

impl Shader {
    /// One of the shaders that both back ends have.
    pub fn builtin(name: &str) -> Option<Self> {
        let (_, builtin) = Builtin::ALL.into_iter().find(|(known, _)| *known == name)?;
        Some(Self::new(name, builtin.parameters(), Program::Builtin(builtin)))
    }

    /// The names that [`Shader::builtin`] takes.
    pub fn builtin_names() -> impl Iterator<Item = &'static str> {
        Builtin::ALL.into_iter().map(|(name, _)| name)
    }

    fn new(name: &str, parameters: Vec<Parameter>, program: Program) -> Self {
        Self(Arc::new(Compiled { name: name.into(), parameters, program }))
    }

    /// What messages call it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What a [`Material`] can set.
    pub fn parameters(&self) -> &[Parameter] {
        &self.0.parameters
    }

    /// Whether the software renderer draws plainly in its place.
    pub fn needs_gpu(&self) -> bool {
        matches!(self.0.program, Program::Own(_))
    }

    /// Tells shaders apart for as long as a handle lives.
    pub(crate) fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl fmt::Debug for Shader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shader({})", self.name())
    }
}

/// A value that a shader takes. Every one is kept as four numbers.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name in files and scripts.
    pub name: String,
    /// What tools call it.
    pub label: String,
    /// How many of the numbers count, and what they mean.
    pub kind: ParameterKind,
    /// Its value until one is set.
    pub default: Vec4,
    /// The least and the most that tools offer. Nothing enforces them.
    pub range: [f32; 2],
}

/// The type of a [`Parameter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParameterKind {
    /// One number.
    Float,
    /// Two numbers.
    Vec2,
    /// Three numbers.
    Vec3,
    /// Four numbers.
    Vec4,
    /// Red, green, blue and straight alpha, each from 0 to 1.
    Color,
}

impl ParameterKind {
    /// How many numbers it has.
    pub fn components(self) -> usize {
        match self {
            Self::Float => 1,
            Self::Vec2 => 2,
            Self::Vec3 => 3,
            Self::Vec4 | Self::Color => 4,
        }
    }
}

impl Parameter {
    fn new(name: &str, kind: ParameterKind, default: Vec4) -> Self {
        Self { name: name.into(), label: name.into(), kind, default, range: [0.0, 1.0] }
    }

    /// Reads `#rrggbb`, `#rrggbbaa`, or up to four numbers with commas between. Those left out are 0.
    pub fn parse(text: &str) -> Option<Vec4> {
        if let Some(color) = Color::parse(text.trim()) {
            return Some(Self::from_color(color));
        }
        let mut numbers = [0.0; 4];
        for (index, part) in text.split(',').enumerate() {
            *numbers.get_mut(index)? = part.trim().parse().ok()?;
        }
        Some(Vec4::from_array(numbers)).filter(|numbers| numbers.is_finite())
    }

    /// A colour as a parameter's four numbers.
    pub fn from_color(Color { r, g, b, a }: Color) -> Vec4 {
        Vec4::from_array([r, g, b, a].map(f32::from)) / 255.0
    }
}

/// A shader, with a value for each of its parameters.
#[derive(Clone, Debug)]
pub struct Material {
    shader: Shader,
    values: Box<[Vec4]>,
}

impl Material {
    /// A shader with its defaults.
    pub fn new(shader: Shader) -> Self {
        Self { values: shader.parameters().iter().map(|parameter| parameter.default).collect(), shader }
    }

    /// Its shader.
    pub fn shader(&self) -> &Shader {
        &self.shader
    }

    /// The values, in the order of [`Shader::parameters`].
    pub fn values(&self) -> &[Vec4] {
        &self.values
    }

    /// The values, to change them.
    pub fn values_mut(&mut self) -> &mut [Vec4] {
        &mut self.values
    }
}
