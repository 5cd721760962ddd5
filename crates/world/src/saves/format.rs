//! A save as JSON. Players keep these files, so whatever was once written must always be read.

use std::collections::BTreeMap;

use playfield_document::{Code, Diagnostic, Source};
use playfield_schema::Text;
use serde_json::value::RawValue;
use serde_json::{Value as Json, json};

use super::{Saved, SavedFields};
use crate::assets::explain_json;

const VERSION: u32 = 1;

/// The largest save that is written or read.
pub const MAX_SAVE_BYTES: usize = 16 << 20;
/// How many tables of a save may lie inside one another.
pub const MAX_SAVE_DEPTH: usize = 32;

/// What a slot holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SaveFile {
    /// Each global's name and fields.
    pub globals: Vec<(Text, SavedFields)>,
}

impl SaveFile {
    /// The problem has no place.
    pub(super) fn to_bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        let object = |fields: &SavedFields| -> Json {
            fields.iter().map(|(name, value)| (name.as_str(), to_json(value))).collect()
        };
        let globals: Json =
            self.globals.iter().map(|(name, fields)| (name.as_str(), object(fields))).collect();
        let file = json!({ "formatVersion": VERSION, "globals": globals });
        // Indenting is for people, and is given up where it would cost the save.
        let fitting = |text: String| (text.len() <= MAX_SAVE_BYTES).then(|| text.into_bytes());
        fitting(format!("{file:#}\n")).or_else(|| fitting(file.to_string())).ok_or_else(Self::too_large)
    }

    /// What is said of a save that would pass [`MAX_SAVE_BYTES`]. It has no place.
    pub fn too_large() -> Diagnostic {
        Diagnostic::new(
            Code::Limit,
            format!("could not save: it is larger than the limit of {} MiB", MAX_SAVE_BYTES >> 20),
        )
    }

    pub(super) fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let root: &RawValue = serde_json::from_str(source.text())
            .map_err(|error| explain_json(source, &error, Code::DamagedSave))?;
        let parser = Parser(source);
        let parts = parser.object(root)?;
        if let Some(version) = parts.get("formatVersion")
            && !version.get().parse().is_ok_and(|version: f64| version <= VERSION.into())
        {
            return Err(parser.damage(version, "it is in a newer format than this game reads"));
        }
        let globals = parts.get("globals").ok_or_else(|| parser.damage(root, "it has no \"globals\""))?;
        let globals =
            parser.object(globals)?.into_iter().map(|(name, raw)| Ok((name.into(), parser.fields(raw, 0)?)));
        Ok(Self { globals: globals.collect::<Result<_, Diagnostic>>()? })
    }
}

fn to_json(value: &Saved) -> Json {
    let number = |number: f32| to_json(&Saved::Number(number.into()));
    match value {
        Saved::Nil => Json::Null,
        Saved::Bool(flag) => json!(flag),
        Saved::Number(number) if !number.is_finite() => json!({ "$number": number.to_string() }),
        Saved::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => json!(*number as i64),
        Saved::Number(number) => json!(number),
        Saved::Text(text) => json!(text.as_str()),
        Saved::Vector([x, y, z]) if *z == 0.0 => json!({ "$vector": [number(*x), number(*y)] }),
        Saved::Vector(parts) => json!({ "$vector": parts.map(number) }),
        Saved::DataFile(path) => json!({ "$data": path.as_str() }),
        Saved::List(items) => items.iter().map(to_json).collect(),
        Saved::Table(entries) if entries.iter().all(|(key, _)| plain_name(key).is_some()) => {
            entries.iter().filter_map(|(key, value)| Some((plain_name(key)?, to_json(value)))).collect()
        }
        Saved::Table(entries) => {
            let pairs = entries.iter().map(|(key, value)| Json::Array(vec![to_json(key), to_json(value)]));
            Json::from_iter([("$table", Json::from_iter(pairs))])
        }
    }
}

/// A key that JSON can hold, and that cannot be taken for a tag.
fn plain_name(key: &Saved) -> Option<&str> {
    if let Saved::Text(name) = key { Some(name.as_str()).filter(|name| !name.starts_with('$')) } else { None }
}

/// Works on raw values, which keep their place in the file and every digit of a number.
struct Parser<'a>(&'a Source);

impl Parser<'_> {
    fn damage(&self, raw: &RawValue, why: &str) -> Diagnostic {
        let at = raw.get().as_ptr().addr() - self.0.text().as_ptr().addr();
        Diagnostic::new(Code::DamagedSave, format!("the save cannot be loaded: {why}")).at(self.0, at..at + 1)
    }

    fn object<'r>(&self, raw: &'r RawValue) -> Result<BTreeMap<String, &'r RawValue>, Diagnostic> {
        serde_json::from_str(raw.get()).map_err(|_| self.damage(raw, "this must be an object"))
    }

    fn list<'r>(&self, raw: &'r RawValue) -> Result<Vec<&'r RawValue>, Diagnostic> {
        serde_json::from_str(raw.get()).map_err(|_| self.damage(raw, "this must be a list"))
    }

    fn text(&self, raw: &RawValue) -> Result<Text, Diagnostic> {
        serde_json::from_str::<String>(raw.get())
            .map(Text::from)
            .map_err(|_| self.damage(raw, "this must be text"))
    }

    fn number(&self, raw: &RawValue, digits: &str) -> Result<f64, Diagnostic> {
        digits.parse().map_err(|_| self.damage(raw, "this must be a number"))
    }

    fn fields(&self, raw: &RawValue, depth: usize) -> Result<SavedFields, Diagnostic> {
        self.object(raw)?.into_iter().map(|(name, raw)| Ok((name.into(), self.value(raw, depth)?))).collect()
    }

    fn value(&self, raw: &RawValue, depth: usize) -> Result<Saved, Diagnostic> {
        // A vector in the deepest table is one level more, and its numbers another.
        if depth > MAX_SAVE_DEPTH + 1 {
            return Err(self.damage(raw, &format!("tables nest deeper than the limit of {MAX_SAVE_DEPTH}")));
        }
        Ok(match raw.get().as_bytes().first() {
            Some(b'n') => Saved::Nil,
            Some(b't') => Saved::Bool(true),
            Some(b'f') => Saved::Bool(false),
            Some(b'"') => Saved::Text(self.text(raw)?),
            Some(b'[') => Saved::List(self.values(raw, depth + 1)?),
            Some(b'{') => self.table(raw, depth + 1)?,
            _ => Saved::Number(self.number(raw, raw.get())?),
        })
    }

    fn values(&self, raw: &RawValue, depth: usize) -> Result<Vec<Saved>, Diagnostic> {
        self.list(raw)?.into_iter().map(|item| self.value(item, depth)).collect()
    }

    fn table(&self, raw: &RawValue, depth: usize) -> Result<Saved, Diagnostic> {
        let entries = self.object(raw)?;
        match entries.first_key_value().filter(|_| entries.len() == 1).map(|(tag, raw)| (tag.as_str(), *raw))
        {
            Some(("$number", raw)) => self.number(raw, &self.text(raw)?).map(Saved::Number),
            Some(("$data", raw)) => self.text(raw).map(Saved::DataFile),
            Some(("$vector", raw)) => match self.values(raw, depth)?[..] {
                [Saved::Number(x), Saved::Number(y)] => Ok(Saved::Vector([x as f32, y as f32, 0.0])),
                [Saved::Number(x), Saved::Number(y), Saved::Number(z)] => {
                    Ok(Saved::Vector([x, y, z].map(|part| part as f32)))
                }
                _ => Err(self.damage(raw, "a vector must be two or three numbers")),
            },
            Some(("$table", raw)) => self
                .list(raw)?
                .into_iter()
                .map(|pair| self.pair(pair, depth))
                .collect::<Result<_, _>>()
                .map(Saved::Table),
            _ => {
                let entry =
                    |(name, raw): (String, _)| Ok((Saved::Text(name.into()), self.value(raw, depth)?));
                entries.into_iter().map(entry).collect::<Result<_, _>>().map(Saved::Table)
            }
        }
    }

    fn pair(&self, raw: &RawValue, depth: usize) -> Result<(Saved, Saved), Diagnostic> {
        // Nil is no key, and nor is NaN, which is the one value that has no order.
        let is_key = |key: &Saved| *key != Saved::Nil && key.partial_cmp(key).is_some();
        match <[Saved; 2]>::try_from(self.values(raw, depth)?) {
            Ok([key, value]) if is_key(&key) => Ok((key, value)),
            _ => Err(self.damage(raw, "this must be a key and its value")),
        }
    }
}
