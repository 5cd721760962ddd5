//! The words that all three kinds of help use for a declaration.

use playfield_schema::{Prop, Type, Value};

/// A doc comment without its links, which lead to Rust items.
pub fn plain(doc: &str) -> String {
    let (mut text, mut rest) = (String::new(), doc);
    while let Some((before, link)) = rest.split_once("[`")
        && let Some((name, after)) = link.split_once("`]")
    {
        text += &format!("{before}`{name}`");
        rest = after.strip_prefix('(').and_then(|target| Some(target.split_once(')')?.1)).unwrap_or(after);
    }
    (text + rest).replace(['\n', '\r'], " ")
}

/// A number's limits, as in "0 to 1".
pub fn range(prop: &Prop) -> Option<String> {
    match [prop.min, prop.max].map(|limit| limit.is_finite().then_some(Value::Number(limit))) {
        [Some(min), Some(max)] => Some(format!("{min} to {max}")),
        [Some(min), None] => Some(format!("{min} or more")),
        [None, Some(max)] => Some(format!("{max} or less")),
        [None, None] => None,
    }
}

/// The default as a file would write it, unless that is nothing.
pub fn default(prop: &Prop) -> Option<String> {
    Some(prop.default.to_string()).filter(|text| !text.is_empty())
}

/// What an editor shows of a property: its meaning, its limits and its default.
pub fn summary(prop: &Prop) -> String {
    let range = range(prop).map(|range| format!("Range: {range}."));
    let default = default(prop).map(|default| format!("Default: `{default}`."));
    sentences([Some(plain(prop.doc)), range, default])
}

pub fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The names of a choice, each with its meaning, which may be empty.
pub fn choices(prop: &Prop) -> Vec<(&str, String)> {
    let Type::Choice(names) = &prop.ty else { return Vec::new() };
    let docs = prop.choices.map_or(&[][..], |choices| choices.variant_docs);
    let docs = docs.iter().map(|doc| plain(doc)).chain(std::iter::repeat(String::new()));
    names.iter().map(|name| name.as_str()).zip(docs).collect()
}

/// "A, B and C".
pub fn listed(names: &[impl AsRef<str>]) -> String {
    match names.iter().map(AsRef::as_ref).collect::<Vec<_>>().split_last() {
        Some((last, [])) => (*last).into(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}
