//! Layers, tags and slices.

use super::input::{Input, OBJECT_BYTES};
use crate::format::{header_flag, layer_flag, layer_type, slice_flag};
use crate::limits::MAX_GROUP_DEPTH;
use crate::{BlendMode, Direction, Error, Layer, LayerKind, Slice, SliceKey, Tag, UserData};

/// Reads layers, and turns their levels into parents.
#[derive(Default)]
pub struct LayerReader {
    /// The groups that the next layer could be in, outermost first.
    open_groups: Vec<usize>,
}

impl LayerReader {
    /// A tilemap layer comes back with its tileset's id in place of an index.
    pub fn read(&mut self, input: &mut Input, index: usize, header_flags: u32) -> Result<Layer, Error> {
        let (flags, kind, level) = (input.u16()?, input.u16()?, input.u16()?);
        input.skip(4)?;
        let (blend_mode, opacity) = (input.u16()?, input.u8()?);
        input.skip(3)?;
        let mut layer = Layer {
            visible: flags & layer_flag::VISIBLE != 0,
            background: flags & layer_flag::BACKGROUND != 0,
            reference: flags & layer_flag::REFERENCE != 0,
            ..Layer::new(input.string()?)
        };
        layer.kind = match kind {
            layer_type::IMAGE => LayerKind::Image,
            layer_type::GROUP => LayerKind::Group,
            layer_type::TILEMAP => LayerKind::Tilemap { tileset: input.u32()? as usize },
            _ => return Err(input.invalid(format!("layer {:?} has the unknown type {kind}", layer.name))),
        };
        if header_flags & header_flag::LAYER_UUIDS != 0 {
            layer.uuid = Some(input.array()?).filter(|&uuid| uuid != [0; 16]);
        }

        // Where these two do not apply, files hold any value: often an opacity of 0.
        let is_group = layer.kind == LayerKind::Group;
        if !layer.background && (!is_group || header_flags & header_flag::GROUP_BLENDING != 0) {
            layer.blend_mode = *BlendMode::ALL.get(usize::from(blend_mode)).ok_or_else(|| {
                input.invalid(format!("layer {:?} has the unknown blend mode {blend_mode}", layer.name))
            })?;
            if header_flags & header_flag::LAYER_OPACITY != 0 {
                layer.opacity = opacity;
            }
        }

        self.open_groups.truncate(level.into());
        if self.open_groups.len() > MAX_GROUP_DEPTH {
            return Err(input.too_large(format!("groups are nested over {MAX_GROUP_DEPTH} deep")));
        }
        layer.parent = self.open_groups.last().copied();
        if is_group {
            self.open_groups.push(index);
        }
        Ok(layer)
    }
}

pub fn read_tags(input: &mut Input, last_frame: usize) -> Result<Vec<Tag>, Error> {
    let count = input.u16()?;
    input.skip(8)?;
    (0..count).map(|_| read_tag(input, last_frame)).collect()
}

fn read_tag(input: &mut Input, last_frame: usize) -> Result<Tag, Error> {
    input.spend(OBJECT_BYTES)?;
    let (from, to) = (usize::from(input.u16()?), usize::from(input.u16()?));
    let direction = Direction::ALL.get(usize::from(input.u8()?)).copied().unwrap_or_default();
    let repeat = input.u16()?.into();
    input.skip(6)?;
    let [red, green, blue, _] = input.array()?;
    Ok(Tag {
        name: input.string()?,
        // A tag can outlast the frames it covered, and the rest of the file is still good.
        from: from.min(to).min(last_frame),
        to: from.max(to).min(last_frame),
        direction,
        repeat,
        color: [red, green, blue, u8::MAX],
        user_data: UserData::default(),
    })
}

pub fn read_slice(input: &mut Input) -> Result<Slice, Error> {
    let (key_count, flags) = (input.u32()?, input.u32()?);
    input.skip(4)?;
    let name = input.string()?;
    let keys = (0..key_count).map(|_| read_slice_key(input, flags)).collect::<Result<_, _>>()?;
    Ok(Slice { name, keys, user_data: UserData::default() })
}

fn read_slice_key(input: &mut Input, flags: u32) -> Result<SliceKey, Error> {
    input.spend(OBJECT_BYTES)?;
    let (frame, bounds) = (input.u32()? as usize, input.rect()?);
    let center = (flags & slice_flag::NINE_PATCH != 0).then(|| input.rect()).transpose()?;
    let pivot = (flags & slice_flag::PIVOT != 0).then(|| input.point()).transpose()?;
    // The flag covers every key, so a key that is no nine-patch has an empty centre.
    Ok(SliceKey { frame, bounds, center: center.filter(|center| !center.is_empty()), pivot })
}
