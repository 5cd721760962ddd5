//! A level's data as scripts see it.

use playfield_levels::{Entity, FieldValue, Fields, Tile};
use playfield_schema::{Text, Value};
use playfield_world::Offer;

use super::LevelState;

pub(super) fn fields(fields: &Fields, level: &LevelState) -> Value {
    Value::Map(fields.iter().map(|(name, value)| (name.clone(), field(value, level))).collect())
}

/// A reference keeps its ids, so that it can be followed once its level is shown.
fn field(value: &FieldValue, level: &LevelState) -> Value {
    match value {
        FieldValue::Plain(value) => value.clone(),
        FieldValue::List(items) => items.iter().map(|item| field(item, level)).collect(),
        FieldValue::Record(members) => fields(members, level),
        FieldValue::Reference(to) => Value::map([
            ("entity", to.entity.clone().into()),
            ("layer", to.layer.clone().into()),
            ("level", to.level.clone().into()),
            ("world", to.world.clone().into()),
            ("node", level.node_of(&to.entity).into()),
        ]),
    }
}

pub(super) fn entity(entity: &Entity, level: &LevelState) -> Value {
    let points = entity.shape.points(entity.bounds);
    Value::map([
        ("id", entity.id.clone().into()),
        ("class", entity.class.clone().into()),
        ("name", entity.name.clone().into()),
        ("position", entity.position.into()),
        ("topLeft", entity.bounds.min.into()),
        ("size", entity.bounds.size().into()),
        ("shape", entity.shape.name().into()),
        ("points", points.into_iter().map(Value::Vector).collect()),
        ("tags", entity.tags.clone().into()),
        ("fields", fields(&entity.fields, level)),
    ])
}

pub(super) fn tile(tile: &Tile, level: &LevelState) -> Value {
    Value::map([
        ("tileset", tile.tileset.clone().into()),
        ("id", tile.number.into()),
        ("class", tile.class.clone().into()),
        ("tags", tile.tags.clone().into()),
        ("fields", fields(&tile.fields, level)),
    ])
}

/// What an entity has for its script's props: itself, its size, and each field that is not null.
pub(super) fn offers(of: &Entity, level: &LevelState) -> Vec<Offer> {
    let owner: Text = format!("the {} at {}", of.label(), Value::from(of.position)).into();
    let offer =
        |name: &str, forms| Offer { name: name.into(), forms, owner: owner.clone(), spot: of.spot.clone() };
    let forms = |value: &FieldValue| match value {
        FieldValue::Plain(Value::Nil) => None,
        FieldValue::Reference(to) => {
            Some(vec![field(value, level), to.entity.clone().into(), level.node_of(&to.entity).into()])
        }
        _ => Some(vec![field(value, level)]),
    };
    let own = [
        offer("entity", vec![entity(of, level), of.id.clone().into()]),
        offer("entitySize", vec![of.bounds.size().into()]),
    ];
    own.into_iter()
        .chain(of.fields.iter().filter_map(|(name, value)| Some(offer(name, forms(value)?))))
        .collect()
}
