//! Between an attribute's value and how XML spells it.

use std::borrow::Cow;
use std::fmt::Write;

use xmlparser::XmlCharExt;

/// Whether a value as written differs from what it means.
pub(crate) fn needs_decoding(written: &str) -> bool {
    written.bytes().any(|byte| byte == b'&' || byte < b' ')
}

/// What a written value means, or the offset of an `&` that starts no reference.
pub(crate) fn decode(written: &str) -> Result<String, usize> {
    let mut value = String::with_capacity(written.len());
    let mut rest = written;
    while let Some(found) = rest.find(['&', '\r', '\n', '\t']) {
        value.push_str(&rest[..found]);
        rest = &rest[found..];
        if let Some(reference) = rest.strip_prefix('&') {
            let resolved = reference.split_once(';').and_then(|(name, after)| Some((resolve(name)?, after)));
            let (character, after) = resolved.ok_or(written.len() - rest.len())?;
            value.push(character);
            rest = after;
        } else {
            // XML reads a line break or a tab inside an attribute as a space.
            value.push(' ');
            rest = rest.strip_prefix("\r\n").unwrap_or(&rest[1..]);
        }
    }
    Ok(value + rest)
}

/// What the text between tags means. An `&` that starts no reference stands for itself.
pub(crate) fn decode_text(written: &str) -> Cow<'_, str> {
    if !written.contains('&') && !written.contains('\r') {
        return written.into();
    }
    let written = written.replace("\r\n", "\n").replace('\r', "\n");
    let mut parts = written.split('&');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let resolved = part.split_once(';').and_then(|(name, after)| Some((resolve(name)?, after)));
        let (character, after) = resolved.unwrap_or(('&', part));
        text.push(character);
        text.push_str(after);
    }
    text.into()
}

fn resolve(name: &str) -> Option<char> {
    let code = match name {
        "amp" => return Some('&'),
        "lt" => return Some('<'),
        "gt" => return Some('>'),
        "quot" => return Some('"'),
        "apos" => return Some('\''),
        _ => match name.strip_prefix("#x") {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => name.strip_prefix('#')?.parse().ok()?,
        },
    };
    char::from_u32(code).filter(XmlCharExt::is_xml_char)
}

/// How to write `value` between two `quote`s.
pub(crate) fn encode(value: &str, quote: char) -> String {
    let mut written = String::with_capacity(value.len());
    for character in value.chars() {
        match character {
            '&' => written.push_str("&amp;"),
            '<' => written.push_str("&lt;"),
            '"' if quote == '"' => written.push_str("&quot;"),
            '\'' if quote == '\'' => written.push_str("&apos;"),
            '\n' | '\r' | '\t' => _ = write!(written, "&#{};", u32::from(character)),
            _ => written.push(character),
        }
    }
    written
}
