//! A shader's uniform block, and the comments that describe its members.

use std::ops::Range;

use glam::Vec4;
use naga::{AddressSpace, Module, Scalar, TypeInner, VectorSize};

use super::ShaderProblem;
use super::tokens::Token;
use crate::material::{Parameter, ParameterKind};

/// The most bytes that a block may have: 64 of `vec4`.
pub(crate) const LARGEST_BLOCK: usize = 1024;
const KEYS: [&str; 4] = ["default=", "min=", "max=", "label="];

/// Some numbers of the block, and where they come from.
pub(crate) struct Member {
    /// Counted in numbers from the block's start.
    pub place: Range<usize>,
    pub feed: Feed,
}

#[derive(Clone, Copy)]
pub(crate) enum Feed {
    Parameter(usize),
    Time,
    TextureSize,
    TexelSize,
}

pub(super) fn read(
    module: &Module,
    text: &str,
    tokens: &[Token<'_>],
    warnings: &mut Vec<ShaderProblem>,
) -> Result<(Vec<Member>, Vec<Parameter>), ShaderProblem> {
    let (mut members, mut parameters) = (Vec::new(), Vec::new());
    let mut variables = module.global_variables.iter().map(|(_, variable)| variable);
    let block = variables.find(|variable| variable.space == AddressSpace::Uniform);
    let Some(naga::Type { name, inner: TypeInner::Struct { members: declared, span: size } }) =
        block.map(|variable| &module.types[variable.ty])
    else {
        return Ok((members, parameters));
    };
    let opens_block = |[word, next]: &[Token<'_>; 2]| Some(word.text) == name.as_deref() && next.text == "{";
    let tokens = &tokens[tokens.array_windows().position(opens_block).unwrap_or(0)..];
    if *size as usize > LARGEST_BLOCK {
        let message = format!("the parameters take {size} bytes, past the limit of {LARGEST_BLOCK}");
        return Err(ShaderProblem::new(message, tokens.first().map(|token| token.span())));
    }

    for member in declared {
        let name = member.name.as_deref().unwrap_or_default();
        let span = tokens.iter().find(|token| token.text == name).map(|token| token.span());
        let kind = kind_of(&module.types[member.ty].inner).ok_or_else(|| {
            ShaderProblem::new(
                format!("the parameter {name:?} must be a float, vec2, vec3 or vec4"),
                span.clone(),
            )
        })?;
        let feed = match name {
            "time" => Feed::Time,
            "textureSize" => Feed::TextureSize,
            "texelSize" => Feed::TexelSize,
            _ => {
                let comment = span.as_ref().map_or("", |span| comment_after(&text[span.end..]));
                let mut warn = |message| warnings.push(ShaderProblem::new(message, span.clone()));
                parameters.push(described(name, kind, comment, &mut warn));
                Feed::Parameter(parameters.len() - 1)
            }
        };
        let first = member.offset as usize / size_of::<f32>();
        members.push(Member { place: first..first + kind.components(), feed });
    }
    Ok((members, parameters))
}

fn kind_of(ty: &TypeInner) -> Option<ParameterKind> {
    match *ty {
        TypeInner::Scalar(Scalar::F32) => Some(ParameterKind::Float),
        TypeInner::Vector { size, scalar: Scalar::F32 } => Some(match size {
            VectorSize::Bi => ParameterKind::Vec2,
            VectorSize::Tri => ParameterKind::Vec3,
            VectorSize::Quad => ParameterKind::Vec4,
        }),
        _ => None,
    }
}

fn comment_after(rest: &str) -> &str {
    rest.lines().next().and_then(|line| line.split_once("//")).map_or("", |(_, comment)| comment)
}

fn described(name: &str, kind: ParameterKind, comment: &str, warn: &mut dyn FnMut(String)) -> Parameter {
    let is_color = kind == ParameterKind::Vec4
        && (comment.split([' ', '\t', ',']).any(|word| word == "color") || comment.contains("default=#"));
    let mut parameter = match is_color {
        true => Parameter::new(name, ParameterKind::Color, Vec4::ONE),
        false => Parameter::new(name, kind, Vec4::ZERO),
    };
    let setting = |key: &str| {
        let rest = comment.split_once(key)?.1;
        Some(rest[..KEYS.iter().filter_map(|next| rest.find(next)).min().unwrap_or(rest.len())].trim())
    };
    let mut numbers = |key| {
        let text = setting(key)?;
        let numbers = Parameter::parse(text.strip_suffix("color").unwrap_or(text));
        if numbers.is_none() {
            warn(format!("{key} must be followed by numbers or a colour, not {text:?}; ignoring it"));
        }
        numbers
    };
    parameter.default = numbers("default=").unwrap_or(parameter.default);
    parameter.range =
        [("min=", 0.0), ("max=", 1.0)].map(|(key, usual)| numbers(key).map_or(usual, |end| end.x));
    parameter.label = setting("label=").unwrap_or(name).into();
    parameter
}
