use crate::dialogue::model::Dialect;

const PAIRS: [&str; 6] = ["==", "!=", "<=", ">=", "&&", "||"];

pub fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

/// The token that a trimmed text starts with; empty at the end.
pub(super) fn first_token(text: &str, dialect: Dialect) -> &str {
    let Some(first) = text.chars().next() else { return text };
    let length = if first == '"' {
        quoted_length(text, dialect).unwrap_or(1)
    } else if first == '$' || is_word_character(first) {
        let rest = &text[first.len_utf8()..];
        text.len() - rest.trim_start_matches(is_word_character).len()
    } else if PAIRS.iter().any(|pair| text.starts_with(pair)) {
        2
    } else {
        first.len_utf8()
    };
    &text[..length]
}

/// The length of the quoted text that a text starts with, if it is closed. Only Yarn has escapes.
pub fn quoted_length(text: &str, dialect: Dialect) -> Option<usize> {
    let mut characters = text.char_indices().skip(1);
    loop {
        match characters.next()? {
            (at, '"') => return Some(at + 1),
            (_, '\\') if dialect == Dialect::Yarn => _ = characters.next(),
            _ => {}
        }
    }
}
