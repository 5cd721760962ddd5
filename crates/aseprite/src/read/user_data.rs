//! User data chunks and their typed properties.

use std::collections::BTreeMap;

use super::input::{Input, OBJECT_BYTES};
use crate::format::{USER_PROPERTIES, property_type, user_data_flag};
use crate::limits::MAX_PROPERTY_DEPTH;
use crate::{Error, Property, UserData};

/// A generous price for one value with its place in a list or map.
const VALUE_BYTES: u64 = 160;

pub fn read_user_data(input: &mut Input) -> Result<UserData, Error> {
    let flags = input.u32()?;
    let mut data = UserData::default();
    if flags & user_data_flag::TEXT != 0 {
        data.text = input.string()?;
    }
    if flags & user_data_flag::COLOR != 0 {
        data.color = Some(input.array()?);
    }
    if flags & user_data_flag::PROPERTIES != 0 {
        let mut block = input.sized("chunk")?;
        for _ in 0..block.u32()? {
            let owner = block.u32()?;
            let properties = read_map(&mut block, 0)?;
            if owner == USER_PROPERTIES {
                data.properties.extend(properties);
            }
        }
    }
    Ok(data)
}

fn read_map(input: &mut Input, depth: usize) -> Result<BTreeMap<String, Property>, Error> {
    input.spend(OBJECT_BYTES)?;
    let mut map = BTreeMap::new();
    for _ in 0..input.u32()? {
        let (name, kind) = (input.string()?, input.u16()?);
        map.insert(name, read_value(input, kind, depth)?);
    }
    Ok(map)
}

fn read_list(input: &mut Input, depth: usize) -> Result<Vec<Property>, Error> {
    let (count, common_kind) = (input.u32()?, input.u16()?);
    let mut list = Vec::new();
    for _ in 0..count {
        let kind = if common_kind == property_type::MIXED { input.u16()? } else { common_kind };
        list.push(read_value(input, kind, depth)?);
    }
    Ok(list)
}

fn read_value(input: &mut Input, kind: u16, depth: usize) -> Result<Property, Error> {
    if depth > MAX_PROPERTY_DEPTH {
        return Err(input.too_large(format!("properties are nested over {MAX_PROPERTY_DEPTH} deep")));
    }
    input.spend(VALUE_BYTES)?;
    Ok(match kind {
        property_type::BOOL => Property::Bool(input.u8()? != 0),
        property_type::I8 => Property::Int(input.u8()?.cast_signed().into()),
        property_type::U8 => Property::Int(input.u8()?.into()),
        property_type::I16 => Property::Int(input.i16()?.into()),
        property_type::U16 => Property::Int(input.u16()?.into()),
        property_type::I32 => Property::Int(input.i32()?.into()),
        property_type::U32 => Property::Int(input.u32()?.into()),
        property_type::I64 => Property::Int(i64::from_le_bytes(input.array()?)),
        property_type::U64 => {
            let value = u64::from_le_bytes(input.array()?);
            value.try_into().map_or(Property::Float(value as f64), Property::Int)
        }
        property_type::FIXED => Property::Float(f64::from(input.i32()?) / 65536.0),
        property_type::F32 => Property::Float(f32::from_le_bytes(input.array()?).into()),
        property_type::F64 => Property::Float(f64::from_le_bytes(input.array()?)),
        property_type::STRING => Property::String(input.string()?),
        property_type::POINT => Property::Point(input.point()?),
        property_type::SIZE => Property::Size(input.point()?),
        property_type::RECT => Property::Rect([input.i32()?, input.i32()?, input.i32()?, input.i32()?]),
        property_type::LIST => Property::List(read_list(input, depth + 1)?),
        property_type::MAP => Property::Map(read_map(input, depth + 1)?),
        property_type::UUID => Property::Uuid(input.array()?),
        _ => return Err(input.invalid(format!("a property has the unknown type {kind}"))),
    })
}
