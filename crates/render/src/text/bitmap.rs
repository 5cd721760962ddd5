//! Fonts whose glyphs are pictures.
//!
//! Their widths and kerning are written as a small OpenType file, so that one shaper orders, wraps and
//! falls back for every kind of font.

use glam::Vec2;

use crate::{Filter, Rect, Texture};

const UNITS_PER_EM: f32 = 2048.0;
/// Glyph numbers have 16 bits, and 0 stands for a missing character.
const MOST_GLYPHS: usize = 65_533;
/// The length of a kerning subtable has 16 bits.
const PAIRS_PER_SUBTABLE: usize = 10_000;

/// A font of pictures. Lengths are in the pixels of its pages.
#[derive(Clone, Debug)]
pub struct BitmapFont {
    /// Pixels to the em.
    pub size: f32,
    /// From one line to the next.
    pub line_height: f32,
    /// From the top of a line to its baseline.
    pub base: f32,
    /// Its characters. Of two glyphs for one character, the first counts.
    pub glyphs: Vec<BitmapGlyph>,
    /// How much further apart two characters are set when one follows the other.
    pub kerning: Vec<(char, char, f32)>,
}

/// One character of a [`BitmapFont`].
#[derive(Clone, Debug)]
pub struct BitmapGlyph {
    /// What it stands for.
    pub character: char,
    /// The picture that holds it, and how that is sampled. A space needs none.
    pub page: Option<(Texture, Filter)>,
    /// Its part of the page.
    pub source: Rect,
    /// From the pen, at the top of the line, to its top left.
    pub offset: Vec2,
    /// How far it moves the pen.
    pub advance: f32,
}

impl BitmapFont {
    pub(super) fn glyph(&self, id: u16) -> Option<&BitmapGlyph> {
        self.glyphs.get(usize::from(id).checked_sub(1)?)
    }

    /// Numbers the glyphs, and describes them to the shaper.
    pub(super) fn shaping_tables(&mut self) -> Vec<u8> {
        self.glyphs.truncate(MOST_GLYPHS);
        let (source, offset) = Default::default();
        self.glyphs.push(BitmapGlyph {
            character: ' ',
            page: None,
            source,
            offset,
            advance: self.size / 4.0,
        });
        self.glyphs.sort_by_key(|glyph| glyph.character);
        self.glyphs.dedup_by_key(|glyph| glyph.character);

        let count = self.glyphs.len() as u16 + 1;
        let mut head = [0; 27];
        (head[0], head[6], head[7], head[9]) = (1, 0x5f0f, 0x3cf5, UNITS_PER_EM as u16);
        let mut hhea = [0; 18];
        (hhea[0], hhea[2], hhea[17]) = (1, UNITS_PER_EM as u16, count);
        let advances = self.glyphs.iter().flat_map(|glyph| [self.units(glyph.advance.max(0.0)), 0]);
        opentype(&[
            (b"cmap", self.character_map()),
            (b"head", head.into()),
            (b"hhea", hhea.into()),
            (b"hmtx", [0, 0].into_iter().chain(advances).collect()),
            (b"kern", self.kerning_table()),
            (b"maxp", vec![0, 0x5000, count]),
            (b"name", vec![0, 0, 6]),
        ])
    }

    fn units(&self, pixels: f32) -> u16 {
        ((pixels / self.size * UNITS_PER_EM).round() as i16).cast_unsigned()
    }

    /// One Unicode subtable of format 12, with a group for each character.
    fn character_map(&self) -> Vec<u16> {
        let count = self.glyphs.len() as u32;
        let groups = self.glyphs.iter().zip(1..).flat_map(|(glyph, id)| {
            let code = u32::from(glyph.character);
            [code, code, id]
        });
        let longs = [12, 12 << 16, 16 + 12 * count, 0, count].into_iter().chain(groups);
        [0, 1, 3, 10].into_iter().chain(longs.flat_map(halves)).collect()
    }

    fn kerning_table(&self) -> Vec<u16> {
        let id = |character| {
            let index = self.glyphs.binary_search_by_key(&character, |glyph| glyph.character).ok()?;
            Some(index as u16 + 1)
        };
        let pair = |&(first, second, amount)| Some([id(first)?, id(second)?, self.units(amount)]);
        let mut pairs: Vec<_> = self.kerning.iter().filter_map(pair).collect();
        pairs.sort_by_key(|&[first, second, _]| (first, second));
        pairs.dedup_by_key(|&mut [first, second, _]| (first, second));
        let subtables = pairs.chunks(PAIRS_PER_SUBTABLE);
        let mut table = vec![0, subtables.len() as u16];
        for pairs in subtables {
            let count = pairs.len() as u16;
            table.extend([0, 14 + 6 * count, 1, count, 0, 0, 0]);
            table.extend(pairs.as_flattened());
        }
        table
    }
}

fn halves(long: u32) -> [u16; 2] {
    [(long >> 16) as u16, long as u16]
}

/// A font file that holds these tables, which are in the order of their tags.
fn opentype(tables: &[(&[u8; 4], Vec<u16>)]) -> Vec<u8> {
    let mut words = vec![1, 0, tables.len() as u16, 0, 0, 0];
    let mut offset = 12 + 16 * tables.len() as u32;
    for (tag, table) in tables {
        let length = 2 * table.len() as u32;
        words.extend([u32::from_be_bytes(**tag), 0, offset, length].into_iter().flat_map(halves));
        offset += length;
    }
    words
        .iter()
        .chain(tables.iter().flat_map(|(_, table)| table))
        .flat_map(|word| word.to_be_bytes())
        .collect()
}
