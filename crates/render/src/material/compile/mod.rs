//! From a project's shader text to a naga module that fits the wgpu back end. It needs no device.

mod glsl;
mod interface;
mod parameters;
mod tokens;

use std::error::Error;
use std::ops::Range;

use naga::valid::{Capabilities, ValidationFlags, Validator};

pub(crate) use self::parameters::{Feed, LARGEST_BLOCK, Member};
use super::{Program, Shader};

/// The longest text that is compiled.
const MAX_BYTES: usize = 256 << 10;

/// What a shader is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ShaderLanguage {
    /// GLSL 450, as Vulkan takes it.
    Glsl,
    /// WGSL.
    Wgsl,
}

impl ShaderLanguage {
    /// The language that a file's name shows: `.frag` or `.wgsl`.
    pub fn of_file(name: &str) -> Option<Self> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "frag" => Some(Self::Glsl),
            "wgsl" => Some(Self::Wgsl),
            _ => None,
        }
    }
}

/// A mistake in a shader's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct ShaderProblem {
    /// What is wrong.
    pub message: String,
    /// The bytes of the text that it is at.
    pub span: Range<usize>,
    /// The fix, where one is known.
    pub help: Option<String>,
    /// The name that it is about, when naga keeps no span for that.
    subject: Option<String>,
}

impl ShaderProblem {
    fn new(message: impl Into<String>, span: Option<Range<usize>>) -> Self {
        Self { message: message.into(), span: span.unwrap_or_default(), help: None, subject: None }
    }

    fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// A shader as the wgpu back end takes it. It has one entry point, whose colour is premultiplied.
pub(crate) struct Translated {
    pub module: naga::Module,
    /// What goes in its uniform block.
    pub members: Vec<Member>,
}

impl Shader {
    /// Compiles a fragment shader, which messages will call `name`. Mistakes that do not stop it from
    /// being used go to `warnings`.
    pub fn compile(
        name: &str,
        text: &str,
        language: ShaderLanguage,
        warnings: &mut Vec<ShaderProblem>,
    ) -> Result<Self, ShaderProblem> {
        if text.len() > MAX_BYTES {
            let message = format!("the shader is longer than the limit of {} KiB", MAX_BYTES >> 10);
            return Err(ShaderProblem::new(message, None));
        }
        let tokens = tokens::split(text);
        tokens::check_depth(&tokens)?;
        // naga has assertions that unusual text can reach.
        let translated = std::panic::catch_unwind(|| match language {
            ShaderLanguage::Glsl => glsl::translate(text, &tokens),
            ShaderLanguage::Wgsl => parse_wgsl(text).and_then(fit),
        });
        let gave_up = |_| Err(ShaderProblem::new("the shader compiler gave up on it", None));
        let module = translated.unwrap_or_else(gave_up).map_err(|problem| {
            let mention = tokens.iter().find(|token| Some(token.text) == problem.subject.as_deref());
            ShaderProblem { span: mention.map_or(problem.span.clone(), |token| token.span()), ..problem }
        })?;
        let (members, parameters) = parameters::read(&module, text, &tokens, warnings)?;
        Ok(Self::new(name, parameters, Program::Own(Box::new(Translated { module, members }))))
    }
}

fn parse_wgsl(text: &str) -> Result<naga::Module, ShaderProblem> {
    naga::front::wgsl::parse_str(text).map_err(|error| {
        let span = error.labels().find_map(|(span, _)| span.to_range());
        ShaderProblem {
            help: error.notes().next().map(String::from),
            ..ShaderProblem::new(error.message(), span)
        }
    })
}

/// Checks a module, and gives it the back end's bindings and alpha.
fn fit(mut module: naga::Module) -> Result<naga::Module, ShaderProblem> {
    interface::rebind(&mut module)?;
    // WebGL2 has no optional capability, and the device is held to it.
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    validator.validate(&module).map_err(|error| {
        let causes = std::iter::successors(Some(error.as_inner() as &dyn Error), |&cause| cause.source());
        let span = error.spans().filter_map(|(span, _)| span.to_range()).last();
        ShaderProblem::new(causes.last().map(ToString::to_string).unwrap_or_default(), span)
    })?;
    // A block whose type is also inside another cannot grow.
    let padded = interface::with_padded_block(&module).filter(|padded| validator.validate(padded).is_ok());
    let mut module = padded.unwrap_or(module);
    interface::wrap_entry_point(&mut module)?;
    Ok(module)
}
