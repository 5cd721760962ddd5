//! Checks the names that a script spells out, without running it.

use playfield_document::{Diagnostic, Source, Span};
use playfield_world::{ImagePath, World};

use crate::modules;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Name(&'a str),
    /// A quoted string without escapes, and the offset of its first character.
    Literal(&'a str, usize),
    Symbol(char),
}

/// Reports each input action, scene and file that a call names with a literal and the project lacks.
pub(crate) fn check(source: &Source, path: &str, world: &mut World) {
    let tokens = tokens(source.text());
    for start in 0..tokens.len() {
        if start > 0 && matches!(tokens[start - 1], Token::Symbol('.' | ':')) {
            continue;
        }
        let (table, function, arguments) = match tokens[start..] {
            [
                Token::Name(table),
                Token::Symbol('.'),
                Token::Name(function),
                Token::Symbol('('),
                ref rest @ ..,
            ] => (table, function, rest),
            [Token::Name(function), Token::Symbol('('), ref rest @ ..] => ("", function, rest),
            _ => continue,
        };
        for (text, span) in leading_literals(arguments).take(if table == "input" { 4 } else { 1 }) {
            if let Err(problem) = check_name((table, function), text, path, world) {
                world.report.add_with(|| problem.at(source, span));
            }
        }
    }
}

fn check_name(call: (&str, &str), name: &str, script: &str, world: &mut World) -> Result<(), Diagnostic> {
    let has_project = world.assets.project.document.is_some();
    match call {
        _ if name.is_empty() => Ok(()),
        ("input", "pressed" | "justPressed" | "justReleased" | "strength" | "axis" | "vector")
            if has_project =>
        {
            world.input.expect_action(name)
        }
        ("game", "switchScene" | "pushScene") | ("prop", "scene") => world.assets.project.expect_scene(name),
        ("scene", "spawn" | "instances")
        | ("assets", "data")
        | ("prop", "image" | "animation" | "component" | "data" | "file") => {
            world.assets.folder.locate(ImagePath::parse(name).file).map(drop)
        }
        ("", "require") => modules::resolve(script, name, &mut world.assets).map(drop),
        _ => Ok(()),
    }
}

/// The first arguments of a call, for as long as each is a literal and nothing more.
fn leading_literals<'a>(arguments: &[Token<'a>]) -> impl Iterator<Item = (&'a str, Span)> {
    let mut ended = false;
    arguments.chunks_exact(2).map_while(move |pair| match *pair {
        [Token::Literal(text, at), Token::Symbol(after @ (',' | ')'))]
            if !std::mem::replace(&mut ended, after == ')') =>
        {
            Some((text, at..at + text.len()))
        }
        _ => None,
    })
}

/// Just enough of Luau's grammar to tell code from comments and strings.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (length, token) = if let Some(comment) = rest.strip_prefix("--") {
            (2 + long_bracket_length(comment).or(comment.find('\n')).unwrap_or(comment.len()), None)
        } else if let Some(length) = long_bracket_length(rest) {
            (length, Some(Token::Symbol('"')))
        } else if matches!(first, '"' | '\'' | '`') {
            let length = quoted_length(rest, first);
            let inside = rest.get(1..length - 1).filter(|inside| first != '`' && !inside.contains('\\'));
            (
                length,
                Some(inside.map_or(Token::Symbol('"'), |inside| {
                    Token::Literal(inside, text.len() - rest.len() + 1)
                })),
            )
        } else if is_word(first) {
            let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len());
            (length, Some(Token::Name(&rest[..length])))
        } else {
            (first.len_utf8(), Some(Token::Symbol(first)))
        };
        tokens.extend(token);
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of a `[[...]]` or `[==[...]==]` that the text starts with.
fn long_bracket_length(text: &str) -> Option<usize> {
    let level =
        text.strip_prefix('[')?.find(|c| c != '=').filter(|level| text[1 + level..].starts_with('['))?;
    let closing = format!("]{}]", "=".repeat(level));
    Some(text.find(&closing).map_or(text.len(), |at| at + closing.len()))
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let was_escaped = std::mem::replace(&mut escaped, false);
        escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    };
    text.char_indices().skip(1).find(closes).map_or(text.len(), |(at, _)| at + 1)
}
