//! The custom fields of entities, levels and tiles.

use std::sync::Arc;

use glam::Vec2;
use playfield_schema::{Text, Type, Value};

use super::Project;
use crate::input::{Item, Link};
use crate::{FieldValue, Fields, Reference};

impl Project<'_> {
    /// A point becomes the middle of its cell, on a grid of this size.
    pub(super) fn fields(&self, owner: &Item<'_>, grid: f32) -> Fields {
        let field = |field: Item<'_>| {
            let (name, ty) = (field.name("__identifier"), field.name("__type"));
            let ty = ty.strip_prefix("Array<").and_then(|rest| rest.strip_suffix('>')).unwrap_or(&ty);
            let one = |value: &Item<'_>| match value.own_json() {
                "null" => FieldValue::NOTHING,
                _ => self.value(value, ty, grid).unwrap_or_else(|| {
                    value.warn("", format_args!("the field {name:?} does not hold a {ty}; ignoring it"));
                    FieldValue::NOTHING
                }),
            };
            let value = field.child("__value").map_or(FieldValue::NOTHING, |value| match value.items() {
                Some(items) => FieldValue::List(items.map(|item| one(&item)).collect()),
                None => one(&value),
            });
            (name.clone(), value)
        };
        owner.array("fieldInstances").map(field).collect()
    }

    fn value(&self, value: &Item<'_>, ty: &str, grid: f32) -> Option<FieldValue> {
        let text = value.own_text();
        Some(match ty {
            "Int" | "Float" => FieldValue::Plain(Type::Number.parse(&text)?),
            "Bool" => FieldValue::Plain(Type::Bool.parse(&text)?),
            "Color" => FieldValue::plain(Item::parse_color(&text)?),
            "FilePath" => FieldValue::plain(Link::new(self.path, &text).path),
            "Point" => FieldValue::plain((Vec2::new(value.number("cx")?, value.number("cy")?) + 0.5) * grid),
            "EntityRef" => FieldValue::Reference(Arc::new(Reference {
                entity: value.text("entityIid")?.into(),
                layer: value.name("layerIid"),
                level: value.name("levelIid"),
                world: value.name("worldIid"),
            })),
            "Tile" => {
                let tileset = self.definitions.tilesets.get(&value.count("tilesetUid")?)?;
                let members = [
                    ("image", Value::from(tileset.link.as_ref().map(|link| link.path.clone()))),
                    ("position", value.pair(["x", "y"], 0.0).into()),
                    ("size", value.pair(["w", "h"], 0.0).into()),
                ];
                FieldValue::Record(
                    members
                        .into_iter()
                        .map(|(name, value)| (name.into(), FieldValue::Plain(value)))
                        .collect(),
                )
            }
            _ => FieldValue::plain(&*text),
        })
    }
}

/// A tile's custom data is free text, which stays whole as the field `data`. A JSON object, or lines
/// of `name = value`, give fields as well.
pub(super) fn of_custom_data(text: &Text) -> Fields {
    let named: Vec<_> = match serde_json::from_str::<serde_json::Value>(text) {
        Ok(serde_json::Value::Object(members)) => {
            members.iter().map(|(name, value)| (name.into(), of_json(value))).collect()
        }
        _ => text.lines().filter_map(of_line).collect(),
    };
    let whole = named
        .iter()
        .all(|(name, _)| name != "data")
        .then(|| ("data".into(), FieldValue::plain(text.clone())));
    named.into_iter().chain(whole).collect()
}

fn of_line(line: &str) -> Option<(Text, FieldValue)> {
    let (name, text) = line.split_once(['=', ':'])?;
    let value = Type::Number.parse(text).or_else(|| Type::Bool.parse(text));
    Some((
        name.trim().into(),
        FieldValue::Plain(value.unwrap_or_else(|| text.trim().trim_matches('"').into())),
    ))
}

fn of_json(json: &serde_json::Value) -> FieldValue {
    use serde_json::Value as Json;
    match json {
        Json::Null => FieldValue::NOTHING,
        Json::Bool(flag) => FieldValue::plain(*flag),
        Json::Number(number) => FieldValue::plain(number.as_f64()),
        Json::String(text) => FieldValue::plain(text.as_str()),
        Json::Array(items) => FieldValue::List(items.iter().map(of_json).collect()),
        Json::Object(members) => {
            FieldValue::Record(members.iter().map(|(name, value)| (name.into(), of_json(value))).collect())
        }
    }
}
