//! The `aseprite` table of scripts.

use glam::uvec2;
use playfield_aseprite::{Aseprite, Frame, Layer, Slice, Tag, UserData};
use playfield_schema::{Text, Value};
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
    let frame = |(index, frame): (usize, &Frame)| {
        let events = file.frame_events(index).into_iter().map(Value::from).collect();
        Value::map([("seconds", (f64::from(frame.duration_ms) / 1000.0).into()), ("events", events)])
    };
    let layer = |(index, layer): (usize, &Layer)| {
        let (name, path) = (layer.name.as_str().into(), file.layer_path(index).into());
        noted(
            &layer.user_data,
            [("name", name), ("path", path), ("shown", file.is_layer_shown(index).into())],
        )
    };
    let tag = |tag: &Tag| noted(&tag.user_data, [("from", tag.from.into()), ("to", tag.to.into())]);
    let slice = |slice: &Slice| {
        let rect = slice.key_at(0).map_or(Value::Nil, |key| described(to_rect(key.bounds)));
        noted(&slice.user_data, [("rect", rect)])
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

fn noted<const N: usize>(notes: &UserData, fields: [(&str, Value); N]) -> Value {
    let properties = Value::Map(properties(notes).into_iter().collect());
    let all = fields.into_iter().chain([("text", notes.text.as_str().into()), ("properties", properties)]);
    Value::Map(all.map(|(name, value)| (name.into(), value)).collect())
}
