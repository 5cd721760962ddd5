//! A cursor that cannot run past its bytes, and the memory budget it spends from.

use std::cell::Cell;

use crate::limits::{MAX_DECODED_BYTES, MAX_SIDE};
use crate::{Error, Rect};

/// A generous price for one small object (a cel, a tag, a map) with its share of the tables that hold it.
pub const OBJECT_BYTES: u64 = 640;

/// A part of the file, read from the front.
#[derive(Clone)]
pub struct Input<'a> {
    rest: &'a [u8],
    /// Where `rest` starts in the file.
    offset: usize,
    part: &'static str,
    /// Memory taken so far by all parts of the file.
    spent: &'a Cell<u64>,
}

impl<'a> Input<'a> {
    pub fn new(file: &'a [u8], spent: &'a Cell<u64>) -> Self {
        Self { rest: file, offset: 0, part: "file", spent }
    }

    pub fn invalid(&self, cause: impl Into<String>) -> Error {
        Error::Invalid { offset: self.offset, cause: cause.into() }
    }

    pub fn too_large(&self, cause: String) -> Error {
        Error::TooLarge { offset: self.offset, cause }
    }

    /// Asks leave to take memory. It is never given back, which bounds the time spent filling it too.
    pub fn spend(&self, bytes: u64) -> Result<(), Error> {
        self.spent.set(self.spent.get().saturating_add(bytes));
        if self.spent.get() > MAX_DECODED_BYTES {
            return Err(self.too_large(format!("it unpacks to over {} MiB", MAX_DECODED_BYTES >> 20)));
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    /// The bytes not yet read, without moving past them.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8], Error> {
        let Some((taken, rest)) = self.rest.split_at_checked(count) else {
            return Err(Error::Truncated { offset: self.offset + self.rest.len(), part: self.part });
        };
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), Error> {
        self.bytes(count).map(drop)
    }

    /// Splits off the next bytes, to be read by themselves.
    pub fn split(&mut self, count: usize, part: &'static str) -> Result<Self, Error> {
        let offset = self.offset;
        Ok(Self { rest: self.bytes(count)?, offset, part, spent: self.spent })
    }

    /// Splits off a part that starts with its own size, those four bytes included.
    pub fn sized(&mut self, part: &'static str) -> Result<Self, Error> {
        let size = self.u32()?;
        let body = size.checked_sub(4).ok_or_else(|| self.invalid(format!("a {part} of {size} bytes")))?;
        self.split(body as usize, part)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let bytes = self.bytes(N)?;
        Ok(std::array::from_fn(|index| bytes[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Error> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Error> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn point(&mut self) -> Result<[i32; 2], Error> {
        Ok([self.i32()?, self.i32()?])
    }

    pub fn rect(&mut self) -> Result<Rect, Error> {
        Ok(Rect { x: self.i32()?, y: self.i32()?, width: self.u32()?, height: self.u32()? })
    }

    /// The width and height of a canvas, cel or tile.
    pub fn size(&mut self, of: &str) -> Result<(u32, u32), Error> {
        let (width, height) = (u32::from(self.u16()?), u32::from(self.u16()?));
        if width.max(height) > MAX_SIDE {
            return Err(self.too_large(format!("a {of} of {width} x {height} has a side over {MAX_SIDE}")));
        }
        Ok((width, height))
    }

    /// Text, with whatever is not UTF-8 replaced: a bad name is no reason to lose the art.
    pub fn string(&mut self) -> Result<String, Error> {
        let length = self.u16()?;
        let text = String::from_utf8_lossy(self.bytes(length.into())?).into_owned();
        self.spend(text.capacity() as u64)?;
        Ok(text)
    }
}
