//! Layers, tags and slices.

use std::cmp::Reverse;

use super::output::{Output, Written, fit, flag_if, unwritable};
use super::user_data::{write_user_data, write_user_data_if_any};
use crate::format::{chunk, layer_flag, layer_type, slice_flag};
use crate::limits::MAX_GROUP_DEPTH;
use crate::{Aseprite, Layer, LayerKind, Slice, Tag, UserData};

pub fn has_layer_uuids(sprite: &Aseprite) -> bool {
    sprite.layers.iter().any(|layer| layer.uuid.is_some())
}

pub fn write_layers(out: &mut Output, sprite: &Aseprite) -> Written {
    let with_uuids = has_layer_uuids(sprite);
    // The file has only levels, so a parent must be among the groups still open.
    let mut open_groups = Vec::new();
    for (index, layer) in sprite.layers.iter().enumerate() {
        while open_groups.pop_if(|group| Some(*group) != layer.parent).is_some() {}
        if open_groups.last().copied() != layer.parent {
            return unwritable(format!("layer {:?} does not follow its group", layer.name));
        }
        if open_groups.len() > MAX_GROUP_DEPTH {
            return unwritable(format!("groups are nested over {MAX_GROUP_DEPTH} deep"));
        }
        if matches!(layer.kind, LayerKind::Tilemap { tileset } if tileset >= sprite.tilesets.len()) {
            return unwritable(format!("the tileset of layer {:?} does not exist", layer.name));
        }
        out.chunk(chunk::LAYER, |out| write_layer(out, layer, open_groups.len() as u16, with_uuids))?;
        write_user_data_if_any(out, &layer.user_data)?;
        if layer.kind == LayerKind::Group {
            open_groups.push(index);
        }
    }
    Ok(())
}

fn write_layer(out: &mut Output, layer: &Layer, level: u16, with_uuid: bool) -> Written {
    out.u16(
        layer_flag::EDITABLE
            | flag_if(layer.visible, layer_flag::VISIBLE)
            | flag_if(layer.background, layer_flag::BACKGROUND | layer_flag::LOCK_MOVEMENT)
            | flag_if(layer.reference, layer_flag::REFERENCE),
    );
    out.u16(match layer.kind {
        LayerKind::Image => layer_type::IMAGE,
        LayerKind::Group => layer_type::GROUP,
        LayerKind::Tilemap { .. } => layer_type::TILEMAP,
    });
    out.u16(level);
    out.zeros(4);
    out.u16(layer.blend_mode as u16);
    out.u8(layer.opacity);
    out.zeros(3);
    out.string(&layer.name)?;
    if let LayerKind::Tilemap { tileset } = layer.kind {
        out.u32(fit(tileset, "a layer's tileset")?);
    }
    if with_uuid {
        out.put(&layer.uuid.unwrap_or_default());
    }
    Ok(())
}

pub fn write_tags(out: &mut Output, sprite: &Aseprite) -> Written {
    if sprite.tags.is_empty() {
        return Ok(());
    }
    // Aseprite puts tags in this order as it reads them, and only then hands out their user data.
    let mut tags: Vec<&Tag> = sprite.tags.iter().collect();
    tags.sort_by_key(|tag| (tag.from, Reverse(tag.to)));

    out.chunk(chunk::TAGS, |out| {
        out.u16(fit(tags.len(), "the number of tags")?);
        out.zeros(8);
        tags.iter().try_for_each(|tag| write_tag(out, tag, sprite.frames.len()))
    })?;
    tags.iter().try_for_each(|tag| {
        write_user_data(out, &UserData { color: Some(tag.color), ..tag.user_data.clone() })
    })
}

fn write_tag(out: &mut Output, tag: &Tag, frame_count: usize) -> Written {
    if tag.from > tag.to || tag.to >= frame_count {
        return unwritable(format!(
            "tag {:?} runs from {} to {} of {frame_count} frames",
            tag.name, tag.from, tag.to
        ));
    }
    out.u16(fit(tag.from, "a tag's first frame")?);
    out.u16(fit(tag.to, "a tag's last frame")?);
    out.u8(tag.direction as u8);
    out.u16(fit(tag.repeat, "a tag's repeat count")?);
    out.zeros(6);
    out.put(&tag.color[..3]);
    out.zeros(1);
    out.string(&tag.name)
}

pub fn write_slice(out: &mut Output, slice: &Slice) -> Written {
    let has_center = slice.keys.iter().any(|key| key.center.is_some());
    let has_pivot = slice.keys.iter().any(|key| key.pivot.is_some());
    out.chunk(chunk::SLICE, |out| {
        out.u32(fit(slice.keys.len(), "the number of a slice's keys")?);
        out.u32(flag_if(has_center, slice_flag::NINE_PATCH) | flag_if(has_pivot, slice_flag::PIVOT));
        out.zeros(4);
        out.string(&slice.name)?;
        for key in &slice.keys {
            out.u32(fit(key.frame, "a slice key's frame")?);
            out.rect(key.bounds);
            if has_center {
                out.rect(key.center.unwrap_or_default());
            }
            if has_pivot {
                out.i32s(&key.pivot.unwrap_or_default());
            }
        }
        Ok(())
    })?;
    write_user_data_if_any(out, &slice.user_data)
}
