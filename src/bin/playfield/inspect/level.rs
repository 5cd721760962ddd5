//! A level file as JSON, in the same form for every format.

use glam::{IVec2, Vec2};
use playfield::levels::{
    Area, Content, Entity, FieldValue, Fields, Fill, Flip, Format, Layer, Level, LevelFile, Orientation,
    Patch, Tile, TileLayer,
};
use playfield::schema::Value;
use serde_json::{Map, Value as Json, json};

/// Past this many in all, tiles and IntGrid values are counted and not listed.
pub(super) const MAX_LISTED: usize = 200_000;

pub fn to_json(file: &LevelFile, shown_name: impl Fn(&str) -> String) -> Json {
    let mut writer = Writer { room: MAX_LISTED };
    let mut levels = Vec::new();
    for world in &file.worlds {
        levels.extend(world.levels.iter().map(|level| writer.level(level, &world.name)));
    }
    let mut json = json!({
        "format": if file.format == Format::Tiled { "Tiled" } else { "LDtk" },
        "images": file.images.iter().map(|image| shown_name(&image.path)).collect::<Json>(),
    });
    json["tiles"] = file.tiles.iter().map(tile).collect();
    json["levels"] = levels.into();
    json
}

struct Writer {
    room: usize,
}

impl Writer {
    fn level(&mut self, level: &Level, world: &str) -> Json {
        let neighbours = level.neighbours.iter();
        let mut json = json!({
            "name": &*level.name,
            "id": &*level.id,
            "world": world,
            "x": number(level.position.x),
            "y": number(level.position.y),
            "depth": level.depth,
            "width": number(level.bounds.size().x),
            "height": number(level.bounds.size().y),
            "topLeft": point(level.bounds.min),
            "background": level.background.map(|color| color.to_string()),
            "backdrop": level.backdrop.as_ref().map(patch),
            "fields": fields(&level.fields),
            "neighbours": neighbours.map(|near| json!({ "level": &*near.level, "direction": &*near.direction })).collect::<Json>(),
        });
        json["layers"] = level.layers.iter().map(|layer| self.layer(layer)).collect();
        json
    }

    fn layer(&mut self, layer: &Layer) -> Json {
        let mut json = json!({
            "name": &*layer.name,
            "visible": layer.visible,
            "offset": point(layer.offset),
            "tint": layer.tint.to_string(),
            "parallax": layer.parallax.map(|parallax| json!({ "follow": point(parallax.follow), "scale": parallax.scale })),
            "fields": fields(&layer.fields),
        });
        let (name, content) = match &layer.content {
            Content::Tiles(tiles) => ("grid", self.tile_layer(tiles)),
            Content::Entities(entities) => ("entities", entities.iter().map(|one| entity(one)).collect()),
            Content::Picture(picture) => ("picture", picture.as_ref().map(patch).into()),
            Content::Group(layers) => ("layers", layers.iter().map(|layer| self.layer(layer)).collect()),
        };
        json[name] = content;
        json
    }

    fn tile_layer(&mut self, layer: &TileLayer) -> Json {
        let orientation = match layer.grid.orientation {
            Orientation::Isometric { .. } => "isometric",
            Orientation::Staggered { side: None, .. } => "staggered",
            Orientation::Staggered { .. } => "hexagonal",
            Orientation::Oblique { .. } => "oblique",
            _ => "orthogonal",
        };
        let mut count = 0;
        layer.visit_all(|_| count += 1);
        let mut json =
            json!({ "orientation": orientation, "cellSize": point(layer.grid.cell), "tileCount": count });
        if self.has_room(count) {
            let mut placed = Vec::new();
            layer.visit_all(|one| placed.push(one));
            placed.sort_by_key(|one| (one.cell.y, one.cell.x));
            let list = placed.iter().map(|one| {
                json!({ "column": one.cell.x, "row": one.cell.y, "tile": one.tile.index(), "flip": flip(one.flip) })
            });
            json["tiles"] = list.collect();
        }
        if let Some(grid) =
            layer.values.as_ref().filter(|grid| self.has_room(grid.size.element_product() as usize))
        {
            let size = grid.size.as_ivec2();
            let row = |y| (0..size.x).map(|x| grid.get(IVec2::new(x, y))).collect::<Json>();
            json["values"] = (0..size.y).map(row).collect();
        }
        json
    }

    fn has_room(&mut self, count: usize) -> bool {
        self.room.checked_sub(count).map(|left| self.room = left).is_some()
    }
}

fn tile(tile: &Tile) -> Json {
    let (image, source, color) = match tile.fill {
        Fill::Image(image, source) => (Some(image), Some(area(source)), None),
        Fill::Color(color) => (None, None, Some(color.to_string())),
        Fill::Missing => (None, None, None),
    };
    let frames =
        tile.frames.iter().map(|frame| json!({ "tile": frame.tile.index(), "untilMs": frame.until_ms }));
    json!({
        "tileset": &*tile.tileset,
        "id": tile.number,
        "class": &*tile.class,
        "image": image,
        "source": source,
        "color": color,
        "tags": tile.tags.iter().map(|tag| &**tag).collect::<Json>(),
        "fields": fields(&tile.fields),
        "frames": frames.collect::<Json>(),
        "shapes": tile.colliders.iter().map(|collider| collider.shape.name()).collect::<Json>(),
    })
}

fn entity(entity: &Entity) -> Json {
    json!({
        "id": &*entity.id,
        "class": &*entity.class,
        "name": &*entity.name,
        "x": number(entity.position.x),
        "y": number(entity.position.y),
        "rotation": number(entity.rotation),
        "box": area(entity.bounds),
        "shape": entity.shape.name(),
        "points": entity.shape.points(entity.bounds).into_iter().map(point).collect::<Json>(),
        "visible": entity.visible,
        "art": entity.art.iter().map(patch).collect::<Json>(),
        "text": entity.caption.as_ref().map(|caption| &*caption.text),
        "tags": entity.tags.iter().map(|tag| &**tag).collect::<Json>(),
        "fields": fields(&entity.fields),
    })
}

fn patch(patch: &Patch) -> Json {
    json!({ "tile": patch.tile.index(), "flip": flip(patch.flip), "place": area(patch.place) })
}

fn flip(flip: Flip) -> String {
    let names = [
        (Flip::DIAGONAL, "diagonal"),
        (Flip::X, "x"),
        (Flip::Y, "y"),
        (Flip::TURN_60, "60"),
        (Flip::TURN_120, "120"),
    ];
    names.into_iter().filter(|(part, _)| flip.has(*part)).map(|(_, name)| name).collect::<Vec<_>>().join(" ")
}

fn fields(fields: &Fields) -> Json {
    fields.iter().map(|(name, value)| (name.to_string(), field(value))).collect::<Map<_, _>>().into()
}

fn field(value: &FieldValue) -> Json {
    match value {
        FieldValue::Plain(Value::Nil) => Json::Null,
        FieldValue::Plain(Value::Bool(flag)) => (*flag).into(),
        FieldValue::Plain(Value::Number(value)) if value.fract() == 0.0 && value.abs() < 1e15 => {
            (*value as i64).into()
        }
        FieldValue::Plain(Value::Number(value)) => (*value).into(),
        FieldValue::Plain(Value::Vector(vector)) => point(*vector),
        FieldValue::Plain(other) => other.to_string().into(),
        FieldValue::List(items) => items.iter().map(field).collect(),
        FieldValue::Record(members) => fields(members),
        FieldValue::Reference(to) => {
            json!({ "entity": &*to.entity, "layer": &*to.layer, "level": &*to.level, "world": &*to.world })
        }
    }
}

/// Left, top, width and height.
fn area(area: Area) -> Json {
    [area.min.x, area.min.y, area.size().x, area.size().y].into_iter().map(number).collect()
}

pub(super) fn point(point: Vec2) -> Json {
    json!([number(point.x), number(point.y)])
}

/// As short as the file had it: 16 and 0.1, not 16.0 and 0.10000000149.
pub(super) fn number(number: f32) -> Json {
    (number + 0.0).to_string().parse().unwrap_or_default()
}
