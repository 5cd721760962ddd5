//! Takes one line of a node apart.

use super::markup;
use crate::dialogue::expression::quoted_length;
use crate::dialogue::model::Dialect;
use crate::dialogue::template::{Piece, pieces, unescaped_characters};

/// The parts of `Ada: Hello. <<if $met>> #happy // a note`.
#[derive(Default)]
pub struct Parts<'a> {
    pub text: &'a str,
    /// What is between `<<` and `>>`.
    pub command: Option<&'a str>,
    pub tags: Vec<&'a str>,
    /// What follows the text and is none of these.
    pub stray: &'a str,
}

pub fn split_line(line: &str) -> Parts<'_> {
    let ends_text = |&(at, c): &(usize, char)| match c {
        '#' => line[..at].chars().next_back().is_none_or(char::is_whitespace),
        _ => line[at..].starts_with("//") || line[at..].starts_with("<<"),
    };
    let (text, mut rest) =
        line.split_at(outer_characters(line).find(ends_text).map_or(line.len(), |(at, _)| at));
    let mut parts = Parts { text: text.trim(), ..Parts::default() };
    if let Some((command, after)) = split_command(rest) {
        (parts.command, rest) = (Some(command), after);
    }
    let mut rest = super::without_comment(rest);
    while let Some(tagged) = rest.strip_prefix('#') {
        let (tag, after) = tagged.split_at(tagged.find(char::is_whitespace).unwrap_or(tagged.len()));
        parts.tags.push(tag);
        rest = after.trim_start();
    }
    Parts { stray: rest, ..parts }
}

/// What is inside the `<<...>>` that a text starts with, and what follows it.
pub fn split_command(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix("<<")?;
    let mut at = 0;
    while !inside[at..].starts_with(">>") {
        let c = inside[at..].chars().next()?;
        match (c == '"').then(|| quoted_length(&inside[at..], Dialect::Yarn)) {
            None if inside[at..].starts_with("\\\"") || inside[at..].starts_with("\\\\") => at += 2,
            None => at += c.len_utf8(),
            Some(Some(length)) => at += length,
            Some(None) => at += inside[at..].find(">>")?,
        }
    }
    Some((inside[..at].trim(), inside[at + 2..].trim_start()))
}

/// A command's first word, and the rest.
pub fn split_keyword(command: &str) -> (&str, &str) {
    let ends_word = |c: char| c.is_whitespace() || "($!".contains(c);
    let (word, rest) = command.split_at(command.find(ends_word).unwrap_or(command.len()));
    (word, rest.trim())
}

/// Whether `once`, `once if X` or `if X` says once, and its condition.
pub fn split_once_if(command: &str) -> Option<(bool, Option<&str>)> {
    let (once, rest) = match split_keyword(command) {
        ("once", "") => return Some((true, None)),
        ("once", rest) => (true, rest),
        _ => (false, command),
    };
    let (word, condition) = split_keyword(rest);
    (word == "if").then_some((once, Some(condition)))
}

/// What comes before a line's first colon, and after it, unless a `[character]` marker says who speaks.
/// The colon of `10:30` or `https://` is passed over, as is one in the middle of `[b]marked: text[/b]`.
pub fn split_speaker(text: &str) -> Option<(String, &str)> {
    if let Some(named) = markup::split_character(text) {
        return Some(named);
    }
    let mut in_marker = false;
    let (at, colon) = outer_characters(text).find(|&(_, c)| {
        in_marker = c == '[' || in_marker && c != ']';
        !in_marker && (c == ':' || c == '：')
    })?;
    let (before, after) = (&text[..at], &text[at + colon.len_utf8()..]);
    let is_time =
        before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit());
    let is_address = after.starts_with("\\/") || after.starts_with("//");
    // What closes straight after the colon, as in `[b]Ada:[/b]`, belongs to the name.
    let mut said = after.trim_start();
    while let Some((_, rest)) = said.strip_prefix("[/").and_then(|closing| closing.split_once(']')) {
        said = rest.trim_start();
    }
    if before.is_empty() || is_time || is_address || markup::is_open_at(text, text.len() - said.len()) {
        return None;
    }
    let name = [before, after[..after.len() - said.len()].trim()].concat();
    let is_only_styled = name.contains("[/") && !name.contains(['{', '\\']);
    Some((if is_only_styled { markup::plain_text(&name, "") } else { name }, said))
}

/// The characters that are neither escaped nor part of an `{expression}`, with their places.
fn outer_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut start = 0;
    pieces(text, Dialect::Yarn).flat_map(move |piece| {
        let (outer, length) = match piece {
            Piece::Plain(text) | Piece::Unclosed(text) => (text, text.len()),
            Piece::Braced(inside) => ("", inside.len() + "{}".len()),
        };
        start += length;
        let offset = start - length;
        unescaped_characters(outer).map(move |(at, c)| (offset + at, c))
    })
}
