//! Everything in an Aseprite file but its pixels.

use std::collections::BTreeMap;

use playfield::aseprite::{
    Aseprite, Cel, CelContent, Layer, LayerKind, Property, Rect, Slice, SliceKey, Tag, Tileset, UserData,
};
use playfield::schema::Color;
use serde_json::{Value as Json, json};

pub fn to_json(file: &Aseprite) -> Json {
    let frame = |(index, frame): (usize, &playfield::aseprite::Frame)| json!({ "duration": frame.duration_ms, "events": file.frame_events(index), "cels": list(&frame.cels, cel) });
    json!({
        "width": file.width,
        "height": file.height,
        "colorMode": format!("{:?}", file.color_mode),
        "grid": file.grid.map(rect),
        "palette": list(&file.palette, |entry| color(*entry)),
        "transparentIndex": file.transparent_index,
        "groupBlending": file.group_blending,
        "layers": file.layers.iter().enumerate().map(|(index, each)| layer(each, &file.layer_path(index))).collect::<Json>(),
        "frames": file.frames.iter().enumerate().map(frame).collect::<Json>(),
        "tags": list(&file.tags, tag),
        "slices": list(&file.slices, slice),
        "tilesets": list(&file.tilesets, tileset),
        "userData": user_data(&file.user_data),
    })
}

fn list<T>(items: &[T], convert: impl Fn(&T) -> Json) -> Json {
    items.iter().map(convert).collect()
}

fn layer(layer: &Layer, path: &str) -> Json {
    let (kind, tileset) = match layer.kind {
        LayerKind::Image => ("Image", None),
        LayerKind::Group => ("Group", None),
        LayerKind::Tilemap { tileset } => ("Tilemap", Some(tileset)),
    };
    json!({
        "name": layer.name,
        "path": path,
        "type": kind,
        "parent": layer.parent,
        "visible": layer.visible,
        "background": layer.background,
        "reference": layer.reference,
        "blendMode": format!("{:?}", layer.blend_mode),
        "opacity": layer.opacity,
        "tileset": tileset,
        "userData": user_data(&layer.user_data),
    })
}

fn cel(cel: &Cel) -> Json {
    let (kind, width, height) = match &cel.content {
        CelContent::Image(image) => ("Image", image.width, image.height),
        CelContent::Tiles(grid) => ("Tilemap", grid.width, grid.height),
    };
    json!({
        "layer": cel.layer,
        "type": kind,
        "x": cel.x,
        "y": cel.y,
        "width": width,
        "height": height,
        "opacity": cel.opacity,
        "zIndex": cel.z_index,
        "userData": user_data(&cel.user_data),
    })
}

fn tag(tag: &Tag) -> Json {
    json!({
        "name": tag.name,
        "from": tag.from,
        "to": tag.to,
        "direction": format!("{:?}", tag.direction),
        "repeat": tag.repeat,
        "color": color(tag.color),
        "userData": user_data(&tag.user_data),
    })
}

fn slice(slice: &Slice) -> Json {
    let key = |key: &SliceKey| json!({ "frame": key.frame, "bounds": rect(key.bounds), "center": key.center.map(rect), "pivot": key.pivot });
    json!({ "name": slice.name, "keys": list(&slice.keys, key), "userData": user_data(&slice.user_data) })
}

fn tileset(tileset: &Tileset) -> Json {
    json!({
        "name": tileset.name,
        "tileWidth": tileset.tile_width,
        "tileHeight": tileset.tile_height,
        "count": tileset.tile_count,
        "baseIndex": tileset.base_index,
        "externalFile": tileset.external.as_ref().map(|external| &external.file),
        "tileUserData": list(&tileset.tile_user_data, user_data),
        "userData": user_data(&tileset.user_data),
    })
}

fn user_data(data: &UserData) -> Json {
    if data.is_empty() {
        return Json::Null;
    }
    json!({ "text": data.text, "color": data.color.map(color), "properties": properties(&data.properties) })
}

fn properties(properties: &BTreeMap<String, Property>) -> Json {
    properties.iter().map(|(name, value)| (name.as_str(), property(value))).collect()
}

fn property(value: &Property) -> Json {
    match value {
        Property::Bool(flag) => json!(flag),
        Property::Int(number) => json!(number),
        Property::Float(number) => json!(number),
        Property::String(text) => json!(text),
        Property::Point([x, y]) => json!({ "x": x, "y": y }),
        Property::Size([width, height]) => json!({ "width": width, "height": height }),
        Property::Rect([x, y, width, height]) => json!({ "x": x, "y": y, "width": width, "height": height }),
        Property::Uuid(bytes) => json!(format!("{:032x}", u128::from_be_bytes(*bytes))),
        Property::List(items) => list(items, property),
        Property::Map(entries) => properties(entries),
    }
}

fn rect(Rect { x, y, width, height }: Rect) -> Json {
    json!({ "x": x, "y": y, "width": width, "height": height })
}

fn color([r, g, b, a]: [u8; 4]) -> Json {
    json!(Color::rgba(r, g, b, a).to_string())
}
