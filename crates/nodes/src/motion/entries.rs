//! Tables that scripts give as arguments.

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
/// Its `<key>` children are the list `keys`.
pub(crate) fn describe<T: Props + Default>(table: Value, element: &str) -> Result<T> {
    let mut props = T::default();
    fill(table, element, &mut props).map(|()| props)
}

fn fill(table: Value, element: &str, props: &mut dyn Props) -> Result<()> {
    let schema = props.own_schema();
    let lists = || schema.children.iter().map(|list| format!("{}s", list.element));
    for (name, value) in named(table, &format!("a {element}"))? {
        match (schema.prop(&name), lists().position(|list| list == name), value) {
            (Some((index, prop)), _, value @ (Value::Bool(_) | Value::Vector(_)))
                if prop.ty == Type::Text =>
            {
                props.set(index, value.to_string().into());
            }
            (Some((index, prop)), _, value) => props.set(index, prop.accept(value)?),
            (_, Some(list), Value::List(items)) => {
                for item in items {
                    let Some(child) = props.add_child(list) else { break };
                    fill(item, schema.children[list].element, child)?;
                }
            }
            (_, Some(_), other) => {
                return Err(format!("{name} must be a list, not {}", other.described()).into());
            }
            _ => {
                let known = schema.props.iter().map(|prop| prop.name.to_string()).chain(lists());
                return Err(format!("a {element} has no {name:?}{}", did_you_mean(&name, known)).into());
            }
        }
    }
    Ok(())
}
