//! The names of languages, such as `fr`, `pt-BR` and `de_AT.UTF-8`.

use std::cmp::Reverse;

use playfield_schema::Text;

const SEPARATORS: [char; 2] = ['_', '-'];

/// The `pt` of `pt-BR`.
pub(super) fn language(name: &str) -> &str {
    name.split(SEPARATORS).next().unwrap_or(name)
}

/// Where a name is, whatever its letter case and separator.
pub(super) fn position(locales: &[Text], name: &str) -> Option<usize> {
    fn plain(name: &str) -> impl Iterator<Item = char> {
        name.chars().flat_map(char::to_lowercase).map(|c| if c == '-' { '_' } else { c })
    }
    locales.iter().position(|locale| plain(locale).eq(plain(name)))
}

/// The name itself, or else the nearest variety of its language: one in the same script, then one that
/// is only more general, then one that has more in common.
pub(super) fn best_fit(locales: &[Text], name: &str) -> Option<usize> {
    let wanted = parts(name.trim());
    let fit = |(index, locale): (usize, &Text)| {
        let own = parts(locale);
        let is_readable = script(&own).zip(script(&wanted)).is_none_or(|(own, wanted)| own == wanted);
        let shared = own.iter().filter(|part| wanted.contains(part)).count();
        (own[0] == wanted[0]).then_some((is_readable, shared == own.len(), shared, Reverse(index)))
    };
    position(locales, name.trim())
        .or_else(|| locales.iter().enumerate().filter_map(fit).max().map(|(.., Reverse(index))| index))
}

fn parts(name: &str) -> Vec<String> {
    name.split(['_', '-', '.', '@']).map(str::to_lowercase).collect()
}

/// The script that a name gives or, for Chinese, that its region writes.
fn script(parts: &[String]) -> Option<&str> {
    let is_script = |part: &&String| part.len() == 4 && part.bytes().all(|c| c.is_ascii_alphabetic());
    let is_traditional = parts.iter().any(|part| ["tw", "hk", "mo", "cht"].contains(&part.as_str()));
    let implied = (parts[0] == "zh").then_some(if is_traditional { "hant" } else { "hans" });
    parts.get(1).filter(is_script).map(String::as_str).or(implied)
}

/// Whether a cell is written as languages' codes are.
pub(super) fn is_code(cell: &str) -> bool {
    let language = language(cell);
    let is_part =
        |part: &str| (2..=4).contains(&part.len()) && part.bytes().all(|c| c.is_ascii_alphanumeric());
    language.len() == 2
        && language.bytes().all(|c| c.is_ascii_alphabetic())
        && cell.split(SEPARATORS).all(is_part)
}
