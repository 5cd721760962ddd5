//! The tables of settings that scripts pass to `audio`.

use playfield_document::did_you_mean;
use playfield_schema::{Props, Text, Value};
use playfield_world::Result;

/// Settings by name.
pub(super) struct Options {
    /// The function that they were given to.
    function: &'static str,
    entries: Vec<(Text, Value)>,
    /// The names that are not properties, and were looked for.
    taken: Vec<&'static str>,
}

impl Options {
    pub fn new(function: &'static str, table: Value) -> Result<Self> {
        let entries = match table {
            Value::Map(entries) => entries,
            Value::List(items) if items.is_empty() => Vec::new(),
            Value::Nil => Vec::new(),
            other => {
                let found = other.described();
                return Err(format!(
                    "{function}: settings must be a table like {{ name = value }}, not {found}"
                )
                .into());
            }
        };
        Ok(Self { function, entries, taken: Vec::new() })
    }

    /// Removes the one with this name; nil if there is none.
    pub fn take(&mut self, name: &'static str) -> Value {
        self.taken.push(name);
        self.entries.extract_if(.., |(other, _)| other == name).next().map_or(Value::Nil, |(_, value)| value)
    }

    /// Sets the properties that the rest name, which may be any but those `refused`.
    pub fn fill<P: Props>(self, mut props: P, refused: &[&str]) -> Result<P> {
        let Self { function, entries, taken } = self;
        let allowed =
            || P::schema().props.iter().enumerate().filter(|(_, prop)| !refused.contains(&&*prop.name));
        for (name, value) in entries {
            let (index, prop) = allowed().find(|(_, prop)| prop.name == name).ok_or_else(|| {
                let known: Vec<_> =
                    allowed().map(|(_, prop)| &*prop.name).chain(taken.iter().copied()).collect();
                let hint = Some(did_you_mean(&name, &known)).filter(|hint| !hint.is_empty());
                let hint = hint.unwrap_or_else(|| format!("; it takes {}", known.join(", ")));
                format!("{function} has no setting {name:?}{hint}")
            })?;
            props.set(index, prop.accept(value).map_err(|why| format!("{function}: {why}"))?);
        }
        Ok(props)
    }
}
