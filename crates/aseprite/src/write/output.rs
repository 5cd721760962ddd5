//! A growing file, which refuses numbers too large for their fields.

use std::fmt::Display;

use zlib_rs::{DeflateConfig, ReturnCode, compress_bound, compress_slice};

use crate::limits::MAX_SIDE;
use crate::{Error, Rect};

pub type Written = Result<(), Error>;

pub fn unwritable<T>(cause: impl Into<String>) -> Result<T, Error> {
    Err(Error::Unwritable(cause.into()))
}

/// Narrows a number to the type of its field.
pub fn fit<Field: TryFrom<T>, T: Copy + Display>(value: T, what: &str) -> Result<Field, Error> {
    value.try_into().or_else(|_| unwritable(format!("{what} cannot be {value}")))
}

#[derive(Default)]
pub struct Output {
    pub bytes: Vec<u8>,
    pub chunk_count: usize,
}

impl Output {
    pub fn put(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn zeros(&mut self, count: usize) {
        self.bytes.resize(self.bytes.len() + count, 0);
    }

    pub fn u8(&mut self, value: u8) {
        self.bytes.push(value);
    }

    pub fn u16(&mut self, value: u16) {
        self.put(&value.to_le_bytes());
    }

    pub fn i16(&mut self, value: i16) {
        self.put(&value.to_le_bytes());
    }

    pub fn u32(&mut self, value: u32) {
        self.put(&value.to_le_bytes());
    }

    pub fn i32s(&mut self, values: &[i32]) {
        self.bytes.extend(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    pub fn rect(&mut self, rect: Rect) {
        self.i32s(&[rect.x, rect.y]);
        self.u32(rect.width);
        self.u32(rect.height);
    }

    /// The width and height of a canvas, cel or tile.
    pub fn size(&mut self, width: u32, height: u32, of: &str) -> Written {
        if width.min(height) == 0 || width.max(height) > MAX_SIDE {
            return unwritable(format!("a {of} of {width} x {height} must have sides from 1 to {MAX_SIDE}"));
        }
        self.u16(width as u16);
        self.u16(height as u16);
        Ok(())
    }

    pub fn string(&mut self, text: &str) -> Written {
        self.u16(fit(text.len(), "the length of a name or text")?);
        self.put(text.as_bytes());
        Ok(())
    }

    /// A part that starts with its own size, those four bytes included.
    pub fn sized(&mut self, body: impl FnOnce(&mut Self) -> Written) -> Written {
        let start = self.bytes.len();
        self.u32(0);
        body(self)?;
        let size: u32 = fit(self.bytes.len() - start, "the size of the file")?;
        self.bytes[start..start + 4].copy_from_slice(&size.to_le_bytes());
        Ok(())
    }

    pub fn chunk(&mut self, kind: u16, body: impl FnOnce(&mut Self) -> Written) -> Written {
        self.chunk_count += 1;
        self.sized(|out| {
            out.u16(kind);
            body(out)
        })
    }
}

pub fn compress(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut packed = vec![0; compress_bound(bytes.len())];
    let length = match compress_slice(&mut packed, bytes, DeflateConfig::default()) {
        (written, ReturnCode::Ok) => written.len(),
        (_, code) => return unwritable(format!("compressing failed with {code:?}")),
    };
    packed.truncate(length);
    Ok(packed)
}

/// `flag` if `is_set`, else no bits.
pub fn flag_if<T: Default>(is_set: bool, flag: T) -> T {
    if is_set { flag } else { T::default() }
}
