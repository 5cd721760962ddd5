//! The `aseprite` table of scripts.

use glam::{IVec2, ivec2, uvec2};
use playfield_aseprite::{Aseprite, Cel, Frame, Layer, Slice, SliceKey, Tag, UserData};
use playfield_schema::{Color, Text, Value};
use playfield_world::Library;

use super::slices::{described, to_rect};
use crate::user_data::properties;

pub(super) fn library() -> Library {
    let mut aseprite = Library::new("aseprite");
    aseprite.describe("What Aseprite files hold besides their pixels.");
    aseprite
        .function(
            "read",
            ["path"],
            "A new table of a file's frames, tags, layers, slices and notes; nil if the file cannot be used.",
            |world, (path,): (Text,)| {
                let file = world.assets.load::<Aseprite>(&path, &mut world.report);
                Ok(world.report.ok(file).map_or(Value::Nil, |file| describe(&file)))
            },
        )
        .gives("AsepriteFile?");
    aseprite
}

fn describe(file: &Aseprite) -> Value {
    let cel = |cel: &Cel| {
        let (layer, position) = (file.layer_path(cel.layer).into(), ivec2(cel.x, cel.y).as_vec2().into());
        noted(&cel.user_data, [("layer", layer), ("position", position)])
    };
    let frame = |(index, frame): (usize, &Frame)| {
        let events = file.frame_events(index).into_iter().map(Value::from).collect();
        let seconds = (f64::from(frame.duration_ms) / 1000.0).into();
        Value::map([("seconds", seconds), ("events", events), ("cels", frame.cels.iter().map(cel).collect())])
    };
    let layer = |(index, layer): (usize, &Layer)| {
        let (name, path) = (layer.name.as_str().into(), file.layer_path(index).into());
        let (shown, opacity) = (file.is_layer_shown(index).into(), (f64::from(layer.opacity) / 255.0).into());
        noted(&layer.user_data, [("name", name), ("path", path), ("shown", shown), ("opacity", opacity)])
    };
    let tag = |tag: &Tag| {
        let order = tag.frame_order().into_iter().map(Value::from).collect();
        let (from, to) = (tag.from.into(), tag.to.into());
        noted(&tag.user_data, [("from", from), ("to", to), ("order", order), ("repeats", tag.repeat.into())])
    };
    let slice = |slice: &Slice| {
        let rect = slice.key_at(0).map_or(Value::Nil, |key| described(to_rect(key.bounds)));
        noted(&slice.user_data, [("rect", rect), ("keys", slice.keys.iter().map(slice_key).collect())])
    };
    // Last to first, so that of two with one name the first is kept.
    let tags = file.tags.iter().rev().map(|own| (own.name.as_str().into(), tag(own)));
    let slices = file.slices.iter().rev().map(|own| (own.name.as_str().into(), slice(own)));
    let parts = [
        ("size", uvec2(file.width, file.height).as_vec2().into()),
        ("frames", file.frames.iter().enumerate().map(frame).collect()),
        ("layers", file.layers.iter().enumerate().map(layer).collect()),
        ("tags", Value::Map(tags.collect())),
        ("slices", Value::Map(slices.collect())),
    ];
    noted(&file.user_data, parts)
}

fn slice_key(key: &SliceKey) -> Value {
    let rect = |rect| described(to_rect(rect));
    Value::map([
        ("frame", key.frame.into()),
        ("rect", rect(key.bounds)),
        ("center", key.center.map_or(Value::Nil, rect)),
        ("pivot", key.pivot.map(|pivot| IVec2::from(pivot).as_vec2()).into()),
    ])
}

fn noted<const N: usize>(notes: &UserData, fields: [(&str, Value); N]) -> Value {
    let properties = Value::Map(properties(notes).into_iter().collect());
    let color = notes.color.map(|[red, green, blue, alpha]| Color::rgba(red, green, blue, alpha)).into();
    let notes = [("text", notes.text.as_str().into()), ("color", color), ("properties", properties)];
    let all = fields.into_iter().chain(notes);
    Value::Map(all.map(|(name, value)| (name.into(), value)).collect())
}
