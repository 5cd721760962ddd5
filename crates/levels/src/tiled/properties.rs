//! Custom properties.

use std::sync::Arc;

use playfield_schema::{Text, Type, Value};

use crate::input::{Item, Link};
use crate::limits::MAX_NESTING;
use crate::{Collision, FieldValue, Fields, Reference};

/// The properties of something that may collide. Paths in them start from the folder of the file `path`.
pub(super) fn read(owner: &Item<'_>, path: &str) -> Fields {
    properties(owner, path, 0, true)
}

/// A map's own properties, which say nothing about collision.
pub(super) fn of_map(map: &Item<'_>, path: &str) -> Fields {
    properties(map, path, 0, false)
}

/// What Tiled 1.9 calls `class`, and the versions before and after call `type`.
pub(super) fn class(item: &Item<'_>) -> Option<Text> {
    ["type", "class"].into_iter().map(|name| item.name(name)).find(|class| !class.is_empty())
}

fn properties(owner: &Item<'_>, path: &str, depth: usize, collides: bool) -> Fields {
    let Some(all) = owner.child("properties") else { return Fields::default() };
    let checked = |item: &Item<'_>, field| {
        if collides && let Some(mistake) = Collision::mistake_in(&field) {
            item.warn("value", mistake);
        }
        field
    };
    // Before Tiled 1.2, JSON held them by name.
    let by_name = all.members().map(|(name, value)| checked(&value, (name, untyped(&value, path, depth))));
    let listed = all.list(&["property"], "").chain(all.items().into_iter().flatten());
    listed
        .map(|property| checked(&property, (property.name("name"), typed(&property, path, depth))))
        .chain(by_name)
        .collect()
}

/// A property, or an item of a list.
fn typed(property: &Item<'_>, path: &str, depth: usize) -> FieldValue {
    if is_too_deep(property, depth) {
        return FieldValue::NOTHING;
    }
    let (ty, is_xml) = (property.name("type"), property.element().is_some());
    let text = || property.text("value").or_else(|| is_xml.then(|| property.own_text())).unwrap_or_default();
    let parsed = |ty: Type| {
        let value = property.parsed("value", &ty.expects(), |text| ty.parse(text));
        FieldValue::Plain(value.unwrap_or_else(|| ty.empty()))
    };
    match &*ty {
        "int" | "float" => parsed(Type::Number),
        "bool" => parsed(Type::Bool),
        "color" => FieldValue::plain(property.color("value")),
        "file" if !text().is_empty() => FieldValue::plain(Link::new(path, &text()).path),
        "object" => property.count("value").filter(|id| *id != 0).map_or(FieldValue::NOTHING, |id| {
            FieldValue::Reference(Arc::new(Reference {
                entity: id.to_string().into(),
                ..Reference::default()
            }))
        }),
        "list" => FieldValue::List(
            property.list(&["item"], "value").map(|item| typed(&item, path, depth + 1)).collect(),
        ),
        "class" => match property.child("value") {
            Some(members) => untyped(&members, path, depth),
            None => FieldValue::Record(properties(property, path, depth + 1, false)),
        },
        _ => FieldValue::plain(&*text()),
    }
}

/// JSON does not say the types of a class's members.
fn untyped(value: &Item<'_>, path: &str, depth: usize) -> FieldValue {
    if is_too_deep(value, depth) {
        return FieldValue::NOTHING;
    }
    if let Some(items) = value.items() {
        return FieldValue::List(items.map(|item| typed(&item, path, depth + 1)).collect());
    }
    match value.own_json() {
        json if json.starts_with('{') => FieldValue::Record(
            value.members().map(|(name, member)| (name, untyped(&member, path, depth + 1))).collect(),
        ),
        json if json.starts_with('"') => FieldValue::plain(&*value.own_text()),
        json => FieldValue::Plain(
            Type::Number.parse(json).or_else(|| Type::Bool.parse(json)).unwrap_or(Value::Nil),
        ),
    }
}

fn is_too_deep(item: &Item<'_>, depth: usize) -> bool {
    if depth > MAX_NESTING {
        item.report("", super::layers::too_deep("properties"));
    }
    depth > MAX_NESTING
}
