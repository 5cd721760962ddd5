use playfield_document::{Code, Diagnostic, Report, Source, did_you_mean};
use playfield_schema::{Prop, Props, Text, Type, Value};
use serde_json::Value as Json;

use super::{Asset, Assets};
use crate::Reader;

/// Larger data files would take far more memory as JSON values than any game needs.
const MAX_DATA_BYTES: usize = 16 << 20;

/// A `.data.json` file: named values of one type, shared by whoever loads it.
pub struct DataFile {
    /// Its `type`: the name of the script whose props declare its values.
    pub type_name: Text,
    /// Each value's name and text, in file order.
    entries: Vec<(Text, String)>,
    /// The values as they look without a declaration.
    plain: Vec<(Text, Value)>,
    source: Source,
}

impl Asset for DataFile {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let source = assets.folder.read_text(path)?;
        report.extend(source.misreading());
        if source.text().len() > MAX_DATA_BYTES {
            let message = format!("the data file is larger than the limit of {} MiB", MAX_DATA_BYTES >> 20);
            return Err(Diagnostic::new(Code::Limit, message).in_file(source.file()));
        }
        let json: Json = serde_json::from_str(source.text())
            .map_err(|error| explain_json(&source, &error, Code::InvalidFile))?;
        let mut file = Self { type_name: Text::default(), entries: Vec::new(), plain: Vec::new(), source };
        if let Some(version) = json["formatVersion"].as_f64().filter(|version| *version > 1.0) {
            let message = format!("formatVersion {version} is newer than this Playfield reads (1)");
            return Err(file.place("formatVersion", Diagnostic::new(Code::UnsupportedVersion, message)));
        }
        let Some(type_name) = json["type"].as_str().filter(|name| !name.is_empty()) else {
            let problem = Diagnostic::new(Code::InvalidFile, "a data file needs a \"type\"");
            return Err(
                file.place("type", problem.help(r#"write {"type": "Weapon", "values": {"damage": 4}}"#))
            );
        };
        file.type_name = type_name.into();
        if !json["values"].is_object() && !json["values"].is_null() {
            report.add(file.place(
                "values",
                Diagnostic::new(Code::BadValue, "\"values\" must be an object; ignoring it"),
            ));
        }
        for (name, value) in json["values"].as_object().into_iter().flatten() {
            let text = match value {
                Json::String(text) => text.trim().to_owned(),
                Json::Number(_) | Json::Bool(_) => value.to_string(),
                _ => {
                    let message = format!("{name} must be text, a number, true or false; ignoring it");
                    report.add_with(|| file.place(name, Diagnostic::new(Code::BadValue, message)));
                    continue;
                }
            };
            let guess = Type::Number.parse(&text).or_else(|| Type::Bool.parse(&text));
            file.plain.push((name.into(), guess.unwrap_or_else(|| text.as_str().into())));
            file.entries.push((name.into(), text));
        }
        Ok(file)
    }
}

pub(crate) fn explain_json(source: &Source, error: &serde_json::Error, code: Code) -> Diagnostic {
    source.merge_conflict(code).unwrap_or_else(|| {
        let at = source.line_span(error.line()).start + error.column().saturating_sub(1);
        let full = error.to_string();
        let cause = if error.is_eof() {
            "the file ends early"
        } else {
            full.split(" at line ").next().unwrap_or(&full)
        };
        Diagnostic::new(code, format!("invalid JSON: {cause}")).at(source, at..at + 1)
    })
}

impl DataFile {
    /// The values with no declaration to go by: numbers and booleans where they look so, else text.
    pub fn plain_values(&self) -> &[(Text, Value)] {
        &self.plain
    }

    /// One value for each of `props`: the file's, or else the default.
    pub fn values_for(&self, props: &[Prop], reader: &mut Reader<'_>) -> Vec<Value> {
        let mut values: Vec<_> = props.iter().map(|prop| prop.default.clone()).collect();
        for (name, text) in &self.entries {
            let place = |problem| self.place(name, problem);
            match props.iter().position(|prop| prop.name == *name) {
                Some(index) => {
                    values[index] = reader.settle(&props[index], text, props[index].read_field(text), place)
                }
                None => reader.report.add_with(|| {
                    let hint = did_you_mean(name, props.iter().map(|prop| &prop.name));
                    place(Diagnostic::new(
                        Code::UnknownAttribute,
                        format!("{} has no prop {name:?}{hint}", self.type_name),
                    ))
                }),
            }
        }
        values
    }

    /// The file as a Rust type.
    pub fn read<T: Props + Default>(&self, reader: &mut Reader<'_>) -> T {
        let mut data = T::default();
        for (index, value) in self.values_for(&T::schema().props, reader).into_iter().enumerate() {
            data.set(index, value);
        }
        data
    }

    /// Places a problem at the last use of a key, since JSON values do not keep their positions.
    fn place(&self, key: &str, problem: Diagnostic) -> Diagnostic {
        let (text, quoted) = (self.source.text(), Json::from(key).to_string());
        let is_key = |at: &usize| text[at + quoted.len()..].trim_start().starts_with(':');
        let found = text.rmatch_indices(&quoted).map(|(at, _)| at).find(is_key);
        problem.at(&self.source, found.map_or(0..0, |at| at..at + quoted.len()))
    }
}
