//! GLSL, whose combined `sampler2D` naga lacks. Each becomes a `texture2D`, and is paired with one
//! added sampler wherever it is read.

use naga::front::glsl::{ErrorKind, Frontend, Options};

use super::ShaderProblem;
use super::tokens::Token;

const SAMPLER_DECLARATION: &str = "layout(set = 0, binding = 1) uniform sampler playfield_sampler;\n";

/// A text with changes, that knows where its bytes came from.
struct Adapted<'a> {
    original: &'a str,
    text: String,
    /// How much of the original has been taken.
    taken: usize,
    /// The place in the original of each addition, and its length.
    additions: Vec<(usize, usize)>,
}

impl Adapted<'_> {
    fn take_up_to(&mut self, place: usize) {
        self.text += &self.original[self.taken.min(place)..place];
        self.taken = self.taken.max(place);
    }

    fn add(&mut self, place: usize, addition: &str) {
        self.take_up_to(place);
        self.text += addition;
        self.additions.push((place, addition.len()));
    }

    fn place_in_original(&self, place: usize) -> usize {
        let without =
            |place: usize, &(at, length): &(usize, usize)| place - place.saturating_sub(at).min(length);
        self.additions.iter().fold(place, without)
    }
}

pub(super) fn translate(text: &str, tokens: &[Token<'_>]) -> Result<naga::Module, ShaderProblem> {
    let [Token { text: "#", .. }, Token { text: "version", start }, ..] = tokens else {
        let problem = ShaderProblem::new("the shader does not start with its version", None);
        return Err(problem.help("write #version 450 on its first line"));
    };
    let second_line = text[*start..].find('\n').map_or(text.len(), |end| start + end + 1);
    let adapted = adapt(text, tokens, second_line);
    let parsed = Frontend::default().parse(&Options::from(naga::ShaderStage::Fragment), &adapted.text);
    // naga gives no place for a character that it does not know.
    let first = parsed.as_ref().err().and_then(|problems| problems.errors.first());
    if first.is_some_and(|first| !first.meta.is_defined())
        && let Some(stray) = tokens.iter().find(|token| is_stray(**token))
    {
        return Err(ShaderProblem::new(format!("GLSL has no use for {:?}", stray.text), Some(stray.span())));
    }
    let parsed = parsed.map_err(|problems| match problems.errors.first() {
        Some(first) => {
            ShaderProblem::new(describe(&first.kind, &adapted.text, first.meta), first.meta.to_range())
        }
        None => ShaderProblem::new("the shader does not compile", None),
    });
    parsed.and_then(super::fit).map_err(|problem| {
        let [start, end] =
            [problem.span.start, problem.span.end].map(|place| adapted.place_in_original(place));
        ShaderProblem { span: start..end, ..problem }
    })
}

fn is_stray(token: Token<'_>) -> bool {
    !token.is_word() && !r"+-*/%<>[](){}^|&~=!:;,?#.\".contains(token.text)
}

/// naga names tokens as its source code does, which would mean little to a shader's author.
fn describe(problem: &ErrorKind, text: &str, span: naga::Span) -> String {
    match (problem, span.to_range().and_then(|span| text.get(span))) {
        (ErrorKind::InvalidToken(..), Some(found)) => {
            format!("{found:?} cannot come here; is a semicolon or a bracket missing before it?")
        }
        (ErrorKind::PreprocessorError(_), Some(found)) => match problem.to_string().as_str() {
            "UnknownDirective" => format!("there is no directive #{found}"),
            "UnfinishedBlock" => format!("this #{found} has no #endif"),
            other => format!("the preprocessor cannot read {found:?} here ({other})"),
        },
        _ => problem.to_string(),
    }
}

fn adapt<'a>(original: &'a str, tokens: &[Token<'_>], second_line: usize) -> Adapted<'a> {
    let mut adapted = Adapted { original, text: String::new(), taken: 0, additions: Vec::new() };
    let is_combined = |word: Token<'_>, next: Token<'_>| word.text == "sampler2D" && next.is_word();
    if tokens.array_windows().any(|&[word, next]| is_combined(word, next)) {
        adapted.add(second_line, SAMPLER_DECLARATION);
        for &[word, next, third, fourth] in
            tokens.array_windows::<4>().filter(|run| run[0].start >= second_line)
        {
            if is_combined(word, next) {
                adapted.take_up_to(word.start);
                adapted.text += "texture2D";
                adapted.taken = word.span().end;
            } else if reads_a_texture(word.text) && next.text == "(" && third.is_word() && fourth.text == ","
            {
                adapted.add(third.start, "sampler2D(");
                adapted.add(third.span().end, ", playfield_sampler)");
            }
        }
    }
    adapted.take_up_to(original.len());
    adapted
}

fn reads_a_texture(function: &str) -> bool {
    let plain = function.strip_suffix("Offset").unwrap_or(function);
    let sampling = plain.strip_prefix("texture").map(|rest| rest.strip_prefix("Proj").unwrap_or(rest));
    plain == "texelFetch" || matches!(sampling, Some("" | "Lod" | "Grad" | "Size" | "Gather"))
}
