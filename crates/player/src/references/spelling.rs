//! Writing a path or name where another was.

use std::fmt::Write;

/// How a reference is written into its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quoting {
    /// In an attribute, between two of this quote.
    Xml(char),
    /// A word of a command in an attribute.
    XmlWord(char),
    Json,
    /// In a string, between two of this quote.
    Luau(char),
    /// As a Luau name.
    Name,
    /// With no escapes, so that it cannot hold these characters.
    Bare(&'static str),
    /// It cannot be rewritten, and this is what to do instead.
    Fixed(&'static str),
}

impl Quoting {
    /// `text` in the style of `old`, which is as the file has it. `None` if it cannot be written here.
    /// `is_storable` says that the file's encoding has all its characters.
    pub fn write(self, text: &str, old: &str, is_storable: bool) -> Option<String> {
        let is_word = |sign: char| sign.is_ascii_alphanumeric() || sign == '_';
        let is_possible = match self {
            Self::XmlWord(_) => !text.contains([' ', '"', '\'', '{']),
            Self::Name => text.chars().all(is_word) && !text.starts_with(|sign: char| sign.is_ascii_digit()),
            Self::Bare(forbidden) => is_storable && !text.contains(|sign| forbidden.contains(sign)),
            Self::Fixed(_) => false,
            _ => true,
        };
        let keeps_to_ascii = !is_storable || old.contains("\\u");
        let mut written = String::new();
        for sign in text.chars() {
            let is_escaped = !sign.is_ascii() && keeps_to_ascii;
            _ = match (self, sign) {
                (Self::Xml(_) | Self::XmlWord(_), '&') => write!(written, "&amp;"),
                (Self::Xml(_) | Self::XmlWord(_), '<') => write!(written, "&lt;"),
                (Self::Xml('"'), '"') => write!(written, "&quot;"),
                (Self::Xml('\''), '\'') => write!(written, "&apos;"),
                (Self::Json, '"' | '\\') | (Self::Luau('`'), '{') => write!(written, "\\{sign}"),
                (Self::Json, '/') if old.contains("\\/") => write!(written, "\\/"),
                (Self::Json, _) if is_escaped => sign
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .try_for_each(|unit| write!(written, "\\u{unit:04x}")),
                (Self::Luau(quote), _) if sign == quote || sign == '\\' => write!(written, "\\{sign}"),
                (Self::Luau(_), _) if is_escaped => write!(written, "{}", sign.escape_unicode()),
                _ => written.write_char(sign),
            };
        }
        is_possible.then_some(written)
    }
}

/// A path with the separators of an old one, and its leading `./` or trailing `/`.
pub(super) fn path_like(old: &str, path: &str) -> String {
    let plain = old.replace('\\', "/");
    let start = if plain.starts_with("./") && !path.starts_with("../") { "./" } else { "" };
    let end = if plain.ends_with('/') { "/" } else { "" };
    let path = format!("{start}{path}{end}");
    if old.contains('\\') && !old.contains('/') { path.replace('/', "\\") } else { path }
}
