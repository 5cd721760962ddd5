//! The names of languages, such as `fr`, `pt-BR` and `de_AT.UTF-8`.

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

/// The name itself, or else with fewer and fewer parts, or else any variety of its language.
pub(super) fn best_fit(locales: &[Text], name: &str) -> Option<usize> {
    let name = name.trim();
    let shortened = name.rmatch_indices(['_', '-', '.', '@']).map(|(at, _)| &name[..at]);
    std::iter::once(name)
        .chain(shortened)
        .find_map(|name| position(locales, name))
        .or_else(|| locales.iter().position(|locale| language(locale).eq_ignore_ascii_case(language(name))))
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
