//! User data chunks and their typed properties.

use std::collections::BTreeMap;

use super::output::{Output, Written, fit, flag_if, unwritable};
use crate::format::{USER_PROPERTIES, chunk, property_type, user_data_flag};
use crate::limits::MAX_PROPERTY_DEPTH;
use crate::{Property, UserData};

pub fn write_user_data_if_any(out: &mut Output, data: &UserData) -> Written {
    if data.is_empty() { Ok(()) } else { write_user_data(out, data) }
}

pub fn write_user_data(out: &mut Output, data: &UserData) -> Written {
    let (has_text, has_properties) = (!data.text.is_empty(), !data.properties.is_empty());
    out.chunk(chunk::USER_DATA, |out| {
        out.u32(
            flag_if(has_text, user_data_flag::TEXT)
                | flag_if(data.color.is_some(), user_data_flag::COLOR)
                | flag_if(has_properties, user_data_flag::PROPERTIES),
        );
        if has_text {
            out.string(&data.text)?;
        }
        if let Some(color) = &data.color {
            out.put(color);
        }
        if has_properties {
            out.sized(|out| {
                out.u32(1); // The number of maps.
                out.u32(USER_PROPERTIES);
                write_map(out, &data.properties, 0)
            })?;
        }
        Ok(())
    })
}

fn write_map(out: &mut Output, map: &BTreeMap<String, Property>, depth: usize) -> Written {
    out.u32(fit(map.len(), "the number of properties")?);
    map.iter().try_for_each(|(name, value)| {
        out.string(name)?;
        write_value(out, value, depth)
    })
}

/// The value's type, then the value.
fn write_value(out: &mut Output, value: &Property, depth: usize) -> Written {
    if depth > MAX_PROPERTY_DEPTH {
        return unwritable(format!("properties are nested over {MAX_PROPERTY_DEPTH} deep"));
    }
    out.u16(type_of(value));
    match value {
        Property::Bool(value) => out.u8((*value).into()),
        Property::Int(value) => out.put(&value.to_le_bytes()),
        Property::Float(value) => out.put(&value.to_le_bytes()),
        Property::String(text) => out.string(text)?,
        Property::Point(numbers) | Property::Size(numbers) => out.i32s(numbers),
        Property::Rect(numbers) => out.i32s(numbers),
        Property::Uuid(uuid) => out.put(uuid),
        Property::Map(map) => write_map(out, map, depth + 1)?,
        Property::List(list) => {
            out.u32(fit(list.len(), "the length of a list")?);
            out.u16(property_type::MIXED);
            list.iter().try_for_each(|value| write_value(out, value, depth + 1))?;
        }
    }
    Ok(())
}

fn type_of(value: &Property) -> u16 {
    match value {
        Property::Bool(_) => property_type::BOOL,
        Property::Int(_) => property_type::I64,
        Property::Float(_) => property_type::F64,
        Property::String(_) => property_type::STRING,
        Property::Point(_) => property_type::POINT,
        Property::Size(_) => property_type::SIZE,
        Property::Rect(_) => property_type::RECT,
        Property::Uuid(_) => property_type::UUID,
        Property::List(_) => property_type::LIST,
        Property::Map(_) => property_type::MAP,
    }
}
