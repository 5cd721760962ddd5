//! Tables of names and values that scripts give as arguments.

use playfield_document::did_you_mean;
use playfield_schema::{Props, Text, Type, Value};
use playfield_world::Result;

/// A table's values by name.
pub(crate) fn named(table: Value, what: &str) -> Result<Vec<(Text, Value)>> {
    match table {
        Value::Map(entries) => Ok(entries),
        Value::List(items) if items.is_empty() => Ok(Vec::new()),
        other => Err(format!("{what} must be a table of names and values, not {}", other.described()).into()),
    }
}

/// What an element would give that had a table's entries for attributes.
pub(crate) fn describe<T: Props + Default>(table: Value, element: &str) -> Result<T> {
    Entries::of_element(table, element, true)?.fill(T::default(), &[])
}

/// A table that is to fill in some props. Their `<key>` children are its list `keys`.
pub(crate) struct Entries {
    /// What messages say that they belong to.
    owner: String,
    entries: Vec<(Text, Value)>,
    /// The names that are not props, and were looked for.
    taken: Vec<&'static str>,
    /// A text takes a flag or a vector too, spelled as an attribute would.
    spells_values: bool,
}

impl Entries {
    /// The settings that a function was given, which may be left out.
    pub fn of_call(function: &str, table: Value) -> Result<Self> {
        let entries =
            if table == Value::Nil { Vec::new() } else { named(table, &format!("{function}: settings"))? };
        Ok(Self { owner: function.into(), entries, taken: Vec::new(), spells_values: false })
    }

    fn of_element(table: Value, element: &str, spells_values: bool) -> Result<Self> {
        let owner = format!("a {element}");
        Ok(Self { entries: named(table, &owner)?, owner, taken: Vec::new(), spells_values })
    }

    /// Removes the one with this name; nil if there is none.
    pub fn take(&mut self, name: &'static str) -> Value {
        self.taken.push(name);
        self.entries.extract_if(.., |(other, _)| other == name).next().map_or(Value::Nil, |(_, value)| value)
    }

    /// Sets the props that the rest name, which may be any but those `refused`.
    pub fn fill<P: Props>(self, mut props: P, refused: &[&str]) -> Result<P> {
        self.fill_in(&mut props, refused).map(|()| props)
    }

    fn fill_in(self, props: &mut dyn Props, refused: &[&str]) -> Result<()> {
        let (Self { owner, entries, taken, spells_values }, schema) = (self, props.own_schema());
        let lists = || schema.children.iter().map(|list| format!("{}s", list.element));
        for (name, value) in entries {
            let prop = schema.prop(&name).filter(|_| !refused.contains(&name.as_str()));
            match (prop, lists().position(|list| list == name), value) {
                (Some((index, prop)), _, value @ (Value::Bool(_) | Value::Vector(_)))
                    if spells_values && prop.ty == Type::Text =>
                {
                    props.set(index, value.to_string().into());
                }
                (Some((index, prop)), _, value) => {
                    props.set(index, prop.accept(value).map_err(|why| format!("{owner}: {why}"))?);
                }
                (_, Some(list), Value::List(items)) => {
                    for item in items {
                        let Some(child) = props.add_child(list) else { break };
                        Self::of_element(item, schema.children[list].element, spells_values)?
                            .fill_in(child, &[])?;
                    }
                }
                (_, Some(_), other) => {
                    return Err(format!("{owner}: {name} must be a list, not {}", other.described()).into());
                }
                _ => {
                    let own = schema.props.iter().map(|prop| prop.name.as_str());
                    let own = own.filter(|name| !refused.contains(name)).chain(taken.iter().copied());
                    return Err(unknown(&owner, &name, own.map(String::from).chain(lists()).collect()).into());
                }
            }
        }
        Ok(())
    }
}

fn unknown(owner: &str, name: &str, known: Vec<String>) -> String {
    let hint = Some(did_you_mean(name, &known)).filter(|hint| !hint.is_empty());
    let hint = hint.unwrap_or_else(|| format!("; it takes {}", known.join(", ")));
    format!("{owner} has no setting {name:?}{hint}")
}
