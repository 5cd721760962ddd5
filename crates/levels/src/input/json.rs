//! JSON opened one level at a time. A value stays a slice of the file until it is asked for, so it
//! knows its place, and a layer of millions of numbers never becomes a tree.

use std::borrow::Cow;
use std::fmt;

use playfield_document::{Code, Diagnostic, Source};
use serde_core::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Checks that a whole file is JSON, so that its parts can be trusted to be.
pub(super) fn validate(source: &Source) -> Result<(), Diagnostic> {
    let Err(error) = serde_json::from_str::<&RawValue>(source.text()) else { return Ok(()) };
    let full = error.to_string();
    let message = match source.text().trim_start().chars().next() {
        None => "the file is empty".into(),
        Some('{') if error.is_eof() => "the file ends early, in the middle of its JSON".into(),
        Some('{') => format!("invalid JSON: {}", full.split(" at line ").next().unwrap_or(&full)),
        Some(_) => "this is not a level's file: it is neither JSON nor XML".into(),
    };
    let at = source.line_span(error.line()).start + error.column().saturating_sub(1);
    let problem = || Diagnostic::new(Code::InvalidFile, message).at(source, at..at + 1);
    Err(source.merge_conflict(Code::InvalidFile).unwrap_or_else(problem))
}

/// An object's names and values, each as written; none for anything else.
pub(super) fn members(value: &str) -> Vec<(&str, &str)> {
    let members = || serde_json::Deserializer::from_str(value).deserialize_map(Members).ok();
    value.starts_with('{').then(members).flatten().unwrap_or_default()
}

/// An array's items as written; `None` for anything else.
pub(super) fn items(value: &str) -> Option<impl Iterator<Item = &str>> {
    Some(serde_json::from_str::<Vec<&RawValue>>(value).ok()?.into_iter().map(RawValue::get))
}

/// What a string means. Any other value stays as written.
pub(super) fn text(value: &str) -> Cow<'_, str> {
    match value.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if inside.contains('\\') => {
            serde_json::from_str::<String>(value).map_or(inside.into(), Cow::Owned)
        }
        inside => inside.unwrap_or(value).into(),
    }
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(&'a str, &'a str)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut members = Vec::with_capacity(8);
        while let Some((name, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            members.push((name.get(), value.get()));
        }
        Ok(members)
    }
}
