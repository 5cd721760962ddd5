//! Checks the names that a script spells out, without running it.

use std::collections::BTreeSet;

use playfield_document::{Code, Diagnostic, Source, Span, did_you_mean, nearest};
use playfield_schema::{Field, Text, Type};
use playfield_world::{Binding, ImagePath, Key, Languages, MouseButton, World};

use crate::modules;
use crate::saved_names::SavedNames;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Name(&'a str),
    /// A quoted string without escapes, and the offset of its first character.
    Literal(&'a str, usize),
    /// Any other string, with its quotes or brackets, and its offset.
    Quoted(&'a str, usize),
    Symbol(char),
}

/// Reports each name that a script spells out for the API and that the project lacks. `animations`
/// are those of all its sprites and Animators.
pub(crate) fn check(source: &Source, path: &str, animations: &BTreeSet<Text>, world: &mut World) {
    use Token::{Name, Symbol};
    let tokens = tokens(source.text());
    let has_project = world.assets.project.document.is_some();
    let saved = SavedNames::of(&tokens).listed;
    for start in 0..tokens.len() {
        let is_field = start > 0 && matches!(tokens[start - 1], Symbol('.' | ':'));
        let (call, arguments) = match tokens[start..] {
            [Symbol(':'), Name(method), ref rest @ ..] => ((":", method), rest),
            [Token::Literal(text, at), ref rest @ ..] => {
                let checked = if has_project && saved.binary_search(&start).is_ok() {
                    world.scripts.expect_global(text).map(drop)
                } else {
                    check_text(text, &tokens[..start], rest, world)
                };
                world.report.ok(checked.map_err(|problem| problem.at(source, at..at + text.len())));
                continue;
            }
            _ if is_field => continue,
            [Name("globals"), Symbol('.'), Name(name), ..] if has_project => {
                let at = name.as_ptr().addr() - source.text().as_ptr().addr();
                let found = world.scripts.expect_global(name);
                world.report.ok(found.map_err(|problem| problem.at(source, at..at + name.len())));
                continue;
            }
            [Name(table), Symbol('.'), Name(function), ref rest @ ..] => ((table, function), rest),
            [Name(function), ref rest @ ..] => (("", function), rest),
            _ => continue,
        };
        let names = match *arguments {
            [Symbol('('), ref rest @ ..] => {
                leading_literals(rest).take(if call.0 == "input" { 4 } else { 1 }).collect()
            }
            [Token::Literal(text, at), ..] => vec![(text, at..at + text.len())],
            _ => Vec::new(),
        };
        for (name, span) in names.into_iter().filter(|(name, _)| !name.is_empty()) {
            let checked = match call {
                (":", "play") => expect_animation(name, animations),
                ("", "require") => modules::resolve(path, name, &mut world.assets).map(drop),
                ("play", "press" | "release" | "tap" | "hold") if crate::is_test_file(path) => {
                    world.input.event_for(name, true).map(drop)
                }
                _ => check_name(call, name, has_project, world),
            };
            world.report.ok(checked.map_err(|problem| problem.at(source, span)));
        }
    }
}

/// Checks a literal that is the language being set, or that is a whole `@key` in a game with tables.
fn check_text(
    text: &str,
    before: &[Token<'_>],
    after: &[Token<'_>],
    world: &World,
) -> Result<(), Diagnostic> {
    use Token::{Name, Symbol};
    let assets = &world.assets;
    let is_pattern = text.contains('%');
    match (before, after) {
        (_, [Symbol('.'), ..]) | ([.., Symbol('.')] | [.., Name("require"), Symbol('(')], _) => Ok(()),
        _ if is_pattern || assets.languages.locales().is_empty() => Ok(()),
        ([.., Name("game"), Symbol('.'), Name("locale"), Symbol('=')], _) => {
            assets.languages.expect_locale(text)
        }
        _ => assets.expect_translation(text),
    }
}

fn check_name(
    call: (&str, &str),
    name: &str,
    has_project: bool,
    world: &mut World,
) -> Result<(), Diagnostic> {
    match call {
        ("input", "pressed" | "justPressed" | "justReleased" | "strength" | "axis" | "vector")
            if has_project =>
        {
            world.input.expect_action(name)
        }
        ("input", "bindings" | "setBindings" | "resetBindings" | "captureBinding") if has_project => {
            world.input.expect_action(name)
        }
        ("input", "bindingName" | "actionsBoundTo") => Binding::parse(name).map(drop),
        ("input", "keyDown" | "keyJustPressed") => expect_choice::<Key>("key", name),
        ("input", "mouseDown" | "mouseJustPressed") => expect_choice::<MouseButton>("mouse button", name),
        ("game", "switchScene" | "pushScene") | ("prop", "scene") => world.assets.project.expect_scene(name),
        ("game", "translate") if has_project => {
            world.assets.languages.expect_key(Languages::key_in(name).unwrap_or(name))
        }
        ("audio", "busVolume" | "setBusVolume" | "busPan" | "setBusPan" | "busMuted" | "setBusMuted")
        | ("audio", "effect" | "setEffect") => world.assets.project.expect_bus(name),
        ("steam", "unlock" | "lock" | "isUnlocked") if has_project => {
            world.assets.project.achievement(name).map(drop)
        }
        ("scene", "create") if !world.has_script(name) => world.registry().expect_kind(name),
        ("scene", "spawn" | "instances")
        | ("assets", "data")
        | ("aseprite", "read")
        | ("audio", "play" | "playMusic")
        | ("prop", "image" | "animation" | "component" | "data" | "sound" | "file") => {
            world.assets.folder.locate(ImagePath::parse(name).file).map(drop)
        }
        (":", "addScript") => world.find_script(name).map(drop),
        _ => Ok(()),
    }
}

fn expect_choice<T: Field>(what: &str, name: &str) -> Result<(), Diagnostic> {
    match T::ty() {
        Type::Choice(names) if !names.iter().any(|known| known == name) => Err(Diagnostic::new(
            Code::BadValue,
            format!("there is no {what} {name:?}{}", did_you_mean(name, names.iter())),
        )),
        _ => Ok(()),
    }
}

/// `play` may be a script's own method, so only a name that is nearly an animation's is a mistake.
fn expect_animation(name: &str, animations: &BTreeSet<Text>) -> Result<(), Diagnostic> {
    nearest(name, animations).filter(|_| !animations.contains(name)).map_or(Ok(()), |meant| {
        Err(Diagnostic::new(
            Code::UnknownAnimation,
            format!("no sprite or Animator has an animation {name:?}; did you mean {meant:?}?"),
        ))
    })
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
pub(crate) fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let quoted = |length| Token::Quoted(&rest[..length], text.len() - rest.len());
        let (length, token) = if let Some(comment) = rest.strip_prefix("--") {
            (2 + long_bracket_length(comment).or(comment.find('\n')).unwrap_or(comment.len()), None)
        } else if let Some(length) = long_bracket_length(rest) {
            (length, Some(quoted(length)))
        } else if matches!(first, '"' | '\'' | '`') {
            let length = quoted_length(rest, first);
            let inside = rest.get(1..length - 1).filter(|inside| !inside.contains(['\\', '{']));
            (
                length,
                Some(
                    inside
                        .map_or(quoted(length), |inside| Token::Literal(inside, text.len() - rest.len() + 1)),
                ),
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
