//! Writing Luau.

use std::fmt::Write;

/// A string literal that holds exactly this text, on one line.
pub(crate) fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            '\n' => literal.push_str("\\n"),
            _ if character.is_control() => _ = write!(literal, "\\u{{{:x}}}", u32::from(character)),
            _ => literal.push(character),
        }
    }
    literal + "\""
}
