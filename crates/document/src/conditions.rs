//! People write `<` and `&&` in a state machine's conditions, which XML does not allow. We do.

use crate::escape;

/// The attributes that hold a condition.
pub(crate) const ATTRIBUTES: [&str; 3] = ["when", "guard", "canExit"];

/// The text with a space for each `<` in a condition, if there is any.
pub(crate) fn masked(text: &str) -> Option<String> {
    let (mut masked, mut rest, mut found) = (String::with_capacity(text.len()), text, false);
    while let Some(equals) = rest.find('=') {
        let (before, after) = rest.split_at(equals + 1);
        let name = before[..equals].trim_end().rsplit(char::is_whitespace).next().unwrap_or_default();
        let length = if ATTRIBUTES.contains(&name) { quoted_length(after).unwrap_or(0) } else { 0 };
        let value = &after[..length];
        // With the end of a tag in it, it is a value whose closing quote is missing.
        let is_raw = value.contains('<') && !value.contains("/>") && !value.contains("</");
        masked.push_str(before);
        masked
            .extend(value.chars().map(|character| if is_raw && character == '<' { ' ' } else { character }));
        found |= is_raw;
        rest = &after[length..];
    }
    found.then(|| masked + rest)
}

/// How far it is to the end of the quoted value that the text starts with.
fn quoted_length(text: &str) -> Option<usize> {
    let quoted = text.trim_start();
    let quote = quoted.chars().next().filter(|first| matches!(first, '"' | '\''))?;
    Some(text.len() - quoted.len() + quoted[1..].find(quote)? + 2)
}

/// [`escape::decode`], with `&&` standing for itself.
pub(crate) fn decode(written: &str) -> Result<String, usize> {
    let (mut parts, mut offset) = (Vec::new(), 0);
    for part in written.split("&&") {
        parts.push(escape::decode(part).map_err(|within| offset + within)?);
        offset += part.len() + 2;
    }
    Ok(parts.join("&&"))
}
