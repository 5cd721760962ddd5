//! The cells of a tile layer, in every encoding and compression.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::input::{Item, parse_wholes};

/// The global ids in a layer or one of its chunks, or what is wrong with them. `format` says how
/// they are written. No more is unpacked than it takes to know that there are over `wanted`.
pub(super) fn decode(holder: &Item<'_>, format: &Item<'_>, wanted: usize) -> Result<Vec<u32>, String> {
    let data = if holder.element().is_some() { Some(holder.clone()) } else { holder.child("data") };
    let Some(data) = data else { return Ok(Vec::new()) };
    let (text, is_array) = (data.own_text(), data.own_json().starts_with('['));
    match &*format.name("encoding") {
        "" if data.element().is_some() => {
            Ok(data.list(&["tile"], "").map(|tile| tile.count("gid").unwrap_or(0)).collect())
        }
        "base64" if !is_array => {
            let bytes = unpack(from_base64(&text)?, &format.name("compression"), (wanted as u64 + 1) * 4)?;
            Ok(bytes.as_chunks().0.iter().map(|bytes| u32::from_le_bytes(*bytes)).collect())
        }
        "" | "csv" | "base64" => parse_wholes(text.trim_matches(['[', ']']))
            .map_err(|word| format!("{word:?} is not a tile's number")),
        other => Err(format!("the encoding {other:?} is neither csv nor base64")),
    }
}

fn from_base64(text: &str) -> Result<Vec<u8>, String> {
    let letters: String = text.split_ascii_whitespace().collect();
    STANDARD_NO_PAD.decode(letters.trim_end_matches('=')).map_err(|error| {
        format!("its base64 is damaged ({})", error.to_string().trim_end_matches('.').to_lowercase())
    })
}

fn unpack(packed: Vec<u8>, compression: &str, limit: u64) -> Result<Vec<u8>, String> {
    let damaged = |cause: &dyn std::fmt::Display| format!("its {compression} data is damaged ({cause})");
    let stream: Box<dyn Read> = match compression {
        "" => return Ok(packed),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(|error| damaged(&error))?),
        other => return Err(format!("the compression {other:?} is not zlib, gzip or zstd")),
    };
    let mut bytes = Vec::new();
    stream.take(limit).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
