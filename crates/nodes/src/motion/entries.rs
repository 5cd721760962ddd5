use playfield_document::did_you_mean;
use playfield_schema::{Field, Props, Text, Type, Value};
use playfield_world::Result;

/// A table from a script, as an argument.
pub(crate) struct Entries(pub Value);

impl Field for Entries {
    fn ty() -> Type {
        Type::Any
    }

    fn to_value(&self) -> Value {
        self.0.clone()
    }

    fn from_value(value: Value) -> Option<Self> {
        Some(Self(value))
    }
}

impl Entries {
    /// Its values by name.
    pub fn named(self, what: &str) -> Result<Vec<(Text, Value)>> {
        match self.0 {
            Value::Map(entries) => Ok(entries),
            Value::List(items) if items.is_empty() => Ok(Vec::new()),
            other => {
                Err(format!("{what} must be a table of names and values, not {}", other.described()).into())
            }
        }
    }

    /// What an element would give that had these attributes. Its `<key>` children are the list `keys`.
    pub fn describe<T: Props + Default>(self, element: &str) -> Result<T> {
        let mut props = T::default();
        self.fill(element, &mut props).map(|()| props)
    }

    fn fill(self, element: &str, props: &mut dyn Props) -> Result<()> {
        let schema = props.own_schema();
        let lists = || schema.children.iter().map(|list| format!("{}s", list.element));
        for (name, value) in self.named(&format!("a {element}"))? {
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
                        Self(item).fill(schema.children[list].element, child)?;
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
}
