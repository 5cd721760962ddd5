//! Text with `{expressions}` in it.

use super::expression::{Expression, MAX_TEXT, Scope, quoted_length};
use super::model::Dialect;

pub enum Piece<'a> {
    Plain(&'a str),
    /// What is between two braces.
    Braced(&'a str),
    /// From a brace to the end.
    Unclosed(&'a str),
}

pub fn pieces(text: &str, dialect: Dialect) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (length, piece) = match first_brace(rest, dialect).unwrap_or(rest.len()) {
            _ if rest.is_empty() => return None,
            0 => match braced_length(rest, dialect) {
                Some(length) => (length, Piece::Braced(&rest[1..length - 1])),
                None => (rest.len(), Piece::Unclosed(rest)),
            },
            length => (length, Piece::Plain(&rest[..length])),
        };
        rest = &rest[length..];
        Some(piece)
    })
}

fn first_brace(text: &str, dialect: Dialect) -> Option<usize> {
    match dialect {
        Dialect::Xml => text.find('{'),
        Dialect::Yarn => unescaped_characters(text).find(|(_, c)| *c == '{').map(|(at, _)| at),
    }
}

fn braced_length(text: &str, dialect: Dialect) -> Option<usize> {
    let mut at = 0;
    loop {
        at += text[at..].find(|c| c == '}' || c == '"' && dialect == Dialect::Yarn)?;
        if text[at..].starts_with('}') {
            return Some(at + 1);
        }
        at += quoted_length(&text[at..], dialect)?;
    }
}

/// The characters that are neither a backslash nor escaped by one, with their places.
pub fn unescaped_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_escaped = false;
    text.char_indices().filter(move |(_, c)| {
        let was_escaped = std::mem::take(&mut is_escaped);
        is_escaped = !was_escaped && *c == '\\';
        !was_escaped && !is_escaped
    })
}

/// Text without the backslashes that escape its punctuation.
pub fn unescaped(text: &str) -> String {
    let (mut plain, mut characters) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(c) = characters.next() {
        plain.push(characters.next_if(|next| c == '\\' && next.is_ascii_punctuation()).unwrap_or(c));
    }
    plain
}

/// What is between each pair of a Yarn line's braces.
pub fn expressions_in(text: &str) -> impl Iterator<Item = &str> {
    pieces(text, Dialect::Yarn)
        .filter_map(|piece| if let Piece::Braced(it) = piece { Some(it) } else { None })
}

/// Each `{0}` of a Yarn line's translation, which stands for one of the line's own expressions.
pub fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    expressions_in(text).filter_map(|written| written.trim().parse().ok())
}

/// An expression that cannot be read shows as it is written.
pub fn value_of(written: &str, scope: &mut Scope<'_>) -> String {
    Expression::parse(written, scope.dialogue.dialect())
        .map_or_else(|_| format!("{{{written}}}"), |expression| expression.evaluate(scope).to_string())
}

/// Puts each expression's value in its place. For Yarn the result still has its escapes, and the
/// values are escaped too, so that a player's name is never taken for markup.
pub fn fill(text: &str, scope: &mut Scope<'_>) -> String {
    fill_numbered(text, &[], scope)
}

/// The same, where `{0}` is the first of `values`.
pub fn fill_numbered(text: &str, values: &[String], scope: &mut Scope<'_>) -> String {
    let (dialect, mut filled) = (scope.dialogue.dialect(), String::new());
    scope.spend(text.len());
    for piece in pieces(text, dialect) {
        match piece {
            Piece::Plain(text) | Piece::Unclosed(text) => filled += text,
            Piece::Braced(written) => {
                let numbered = written.trim().parse().ok().and_then(|number: usize| values.get(number));
                let value = numbered.cloned().unwrap_or_else(|| value_of(written, scope));
                for c in value.chars() {
                    filled.extend((dialect == Dialect::Yarn && "\\[]\"".contains(c)).then_some('\\'));
                    filled.push(c);
                }
            }
        }
        if filled.len() > MAX_TEXT {
            filled.truncate(filled.floor_char_boundary(MAX_TEXT));
            break;
        }
    }
    filled
}
