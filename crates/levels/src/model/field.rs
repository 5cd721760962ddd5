use std::sync::Arc;

use playfield_schema::{Text, Value};

/// Custom fields or properties, in the file's order. Clones share them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Arc<[(Text, FieldValue)]>);

/// The value of a custom field.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldValue {
    /// Nothing, true or false, a number, text, a colour or a point.
    Plain(Value),
    /// An entity, which may be in another level.
    Reference(Arc<Reference>),
    /// Values in order.
    List(Arc<[FieldValue]>),
    /// Values by name: a Tiled class, or an LDtk tile.
    Record(Fields),
}

/// The ids that lead to an entity. Tiled gives only the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reference {
    /// The entity's.
    pub entity: Text,
    /// Its layer's.
    pub layer: Text,
    /// Its level's.
    pub level: Text,
    /// Its world's.
    pub world: Text,
}

impl Fields {
    /// Every field, with its name.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(Text, FieldValue)> {
        self.0.iter()
    }

    /// The field of this name, in any letter case, if it is a plain value.
    pub fn plain(&self, name: &str) -> Option<&Value> {
        match self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))? {
            (_, FieldValue::Plain(value)) => Some(value),
            _ => None,
        }
    }

    /// How many of these fields [`Fields::over`] copies, at most, to lay `own` over them.
    pub(crate) fn cost_under(&self, own: &Self) -> usize {
        let inside = |(_, value): &(Text, FieldValue)| match value {
            FieldValue::Record(members) => 1 + members.cost_under(own),
            _ => 1,
        };
        if own.0.is_empty() { 0 } else { self.iter().map(inside).sum() }
    }

    /// These fields laid over `base`. Records merge member by member.
    pub(crate) fn over(&self, base: &Self) -> Self {
        if self.0.is_empty() || base.0.is_empty() {
            return if self.0.is_empty() { base } else { self }.clone();
        }
        let mut merged = base.0.to_vec();
        let places: rustc_hash::FxHashMap<_, _> =
            base.iter().enumerate().map(|(index, (name, _))| (name, index)).collect();
        for (name, own) in self.iter() {
            match (places.get(name).map(|&index| &mut merged[index].1), own) {
                (Some(FieldValue::Record(inherited)), FieldValue::Record(own)) => {
                    *inherited = own.over(inherited)
                }
                (Some(inherited), _) => *inherited = own.clone(),
                (None, _) => merged.push((name.clone(), own.clone())),
            }
        }
        Self(merged.into())
    }
}

impl FromIterator<(Text, FieldValue)> for Fields {
    fn from_iter<I: IntoIterator<Item = (Text, FieldValue)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl FieldValue {
    pub(crate) const NOTHING: Self = Self::Plain(Value::Nil);

    pub(crate) fn plain(value: impl Into<Value>) -> Self {
        Self::Plain(value.into())
    }
}
