//! The words and marks of a shader's text, without its comments. GLSL and WGSL are alike in these.

use std::ops::Range;

use super::ShaderProblem;

/// naga parses by recursion, so these keep it on the stack.
const MAX_NESTING: usize = 48;
const MAX_EXPRESSION_TOKENS: usize = 512;
const MAX_ELSES: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn is_word(self) -> bool {
        self.text.starts_with(is_in_word)
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let length = if rest.starts_with("//") {
            rest.find(['\n', '\r'])
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map(|end| end + 4)
        } else {
            let length =
                if is_in_word(first) { rest.find(|next| !is_in_word(next)) } else { Some(first.len_utf8()) };
            tokens
                .push(Token { text: &rest[..length.unwrap_or(rest.len())], start: text.len() - rest.len() });
            length
        };
        rest = rest[length.unwrap_or(rest.len())..].trim_start();
    }
    tokens
}

pub(super) fn check_depth(tokens: &[Token<'_>]) -> Result<(), ShaderProblem> {
    let (mut nesting, mut run, mut elses) = (0usize, 0, 0);
    for token in tokens {
        match token.text {
            "(" | "[" | "{" => nesting += 1,
            ")" | "]" | "}" => nesting = nesting.saturating_sub(1),
            "else" => elses += 1,
            _ => {}
        }
        run = if matches!(token.text, ";" | "," | "{" | "}" | "#") { 0 } else { run + 1 };
        let limits = [
            (nesting, MAX_NESTING, "brackets inside one another"),
            (run, MAX_EXPRESSION_TOKENS, "words and marks in one expression"),
            (elses, MAX_ELSES, "else branches"),
        ];
        if let Some((_, most, what)) = limits.into_iter().find(|(count, most, _)| count > most) {
            return Err(ShaderProblem::new(format!("past the limit of {most} {what}"), Some(token.span())));
        }
    }
    Ok(())
}
