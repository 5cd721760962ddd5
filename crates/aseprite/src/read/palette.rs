//! The three kinds of palette chunk.

use super::header::Chunk;
use super::input::Input;
use crate::Error;
use crate::format::chunk;
use crate::limits::MAX_PALETTE_COLORS;
use crate::model::Rgba;

const UNSET: Rgba = [0, 0, 0, 255];
const ENTRY_HAS_NAME: u16 = 1;

/// Follows the palette from frame to frame.
#[derive(Default)]
pub struct PaletteReader {
    /// From the first new chunk on, old ones are only lesser copies for old programs.
    seen_new_chunk: bool,
}

impl PaletteReader {
    /// The palette that a frame's chunks make of the one before, if that differs.
    pub fn read_frame(&mut self, chunks: &[Chunk], before: &[Rgba]) -> Result<Option<Vec<Rgba>>, Error> {
        self.seen_new_chunk |= chunks.iter().any(|chunk| chunk.kind == chunk::PALETTE);
        let mut palette = None;
        for Chunk { kind, body } in chunks {
            let read: fn(&mut Input, &mut Vec<Rgba>) -> Result<(), Error> = match *kind {
                chunk::PALETTE => read_new,
                _ if self.seen_new_chunk => continue,
                chunk::OLD_PALETTE => |input, palette| read_old(input, palette, |value| value),
                chunk::OLD_PALETTE_6_BIT => |input, palette| read_old(input, palette, widen_6_bits),
                _ => continue,
            };
            body.spend(size_of_val(before) as u64)?;
            read(&mut body.clone(), palette.get_or_insert_with(|| before.to_vec()))?;
        }
        Ok(palette.filter(|palette| palette != before))
    }
}

fn read_new(input: &mut Input, palette: &mut Vec<Rgba>) -> Result<(), Error> {
    let (size, first, last) = (input.u32()? as usize, input.u32()? as usize, input.u32()? as usize);
    input.skip(8)?;
    if size > 0 {
        grow(input, palette, size)?;
        palette.truncate(size);
    }
    for index in first..=last {
        let flags = input.u16()?;
        grow(input, palette, index.saturating_add(1))?;
        palette[index] = input.array()?;
        if flags & ENTRY_HAS_NAME != 0 {
            input.string()?;
        }
    }
    Ok(())
}

fn read_old(input: &mut Input, palette: &mut Vec<Rgba>, widen: fn(u8) -> u8) -> Result<(), Error> {
    let mut index = 0;
    for _ in 0..input.u16()? {
        index += usize::from(input.u8()?);
        let count = match input.u8()? {
            0 => 256,
            count => usize::from(count),
        };
        grow(input, palette, index + count)?;
        for entry in &mut palette[index..index + count] {
            let [red, green, blue] = input.array()?.map(widen);
            *entry = [red, green, blue, u8::MAX];
        }
        index += count;
    }
    Ok(())
}

/// Repeats the top bits at the bottom, so that 63 becomes 255.
fn widen_6_bits(value: u8) -> u8 {
    let value = value.min(63);
    value << 2 | value >> 4
}

fn grow(input: &Input, palette: &mut Vec<Rgba>, size: usize) -> Result<(), Error> {
    if size > MAX_PALETTE_COLORS {
        return Err(input.too_large(format!("a palette of {size} colours has over {MAX_PALETTE_COLORS}")));
    }
    if size > palette.capacity() {
        let capacity = size.next_power_of_two();
        input.spend((capacity * size_of::<Rgba>()) as u64)?;
        palette.reserve_exact(capacity - palette.len());
    }
    if size > palette.len() {
        input.spend(((size - palette.len()) * size_of::<Rgba>()) as u64)?;
        palette.resize(size, UNSET);
    }
    Ok(())
}
