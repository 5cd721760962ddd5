//! What one font file holds.

use std::sync::{Arc, OnceLock};

use parley::fontique::Blob;
use swash::{CacheKey, FontRef};

use super::bitmap::BitmapFont;

/// No font's lines are taller than this many ems, unless it is damaged.
const TALLEST_LINE: f32 = 16.0;

/// The glyphs of one font file. Clones share them.
#[derive(Clone)]
pub struct Face(pub(super) Arc<FaceData>);

pub(super) struct FaceData {
    /// An OpenType file. For a bitmap font it is made up, and has only what shaping needs.
    pub file: Blob<u8>,
    /// From the top of a line to its baseline, in ems.
    pub ascent: f32,
    pub line_height: f32,
    pub bitmap: Option<BitmapFont>,
    /// Known once some text has been shaped with it.
    pub instance: OnceLock<Instance>,
    key: CacheKey,
}

/// Which font of a collection, and which point of a variable font, is the regular one.
pub(super) struct Instance {
    pub index: u32,
    pub coordinates: Vec<i16>,
}

impl Face {
    /// Reads a TrueType or OpenType font or collection, or says why it cannot be used.
    pub fn from_opentype(bytes: Vec<u8>) -> Result<Self, String> {
        Self::outlined(Blob::new(Arc::new(bytes)))
    }

    /// Noto Sans Regular.
    pub fn built_in() -> Self {
        static FACE: OnceLock<Face> = OnceLock::new();
        let read = || Self::from_opentype(without_glyph_classes(notosans::REGULAR_TTF));
        FACE.get_or_init(|| read().expect("the built-in font is valid")).clone()
    }

    /// A font of pictures.
    pub fn from_bitmap(mut font: BitmapFont) -> Self {
        let file = Blob::new(Arc::new(font.shaping_tables()));
        Self::new(file, font.base / font.size, font.line_height / font.size, Some(font))
    }

    fn outlined(file: Blob<u8>) -> Result<Self, String> {
        if file.data().starts_with(b"wOF") {
            return Err("it is a web font (WOFF); convert it to TrueType".into());
        }
        let font = FontRef::from_index(file.data(), 0).ok_or("it is not a TrueType or OpenType font")?;
        check_tables(font)?;
        let metrics = font.metrics(&[]);
        let units = f32::from(metrics.units_per_em);
        let line_height = (metrics.ascent + metrics.descent + metrics.leading) / units;
        if !(16.0..=16_384.0).contains(&units) || !(f32::EPSILON..=TALLEST_LINE).contains(&line_height) {
            return Err("the font is damaged: its measurements make no sense".into());
        }
        Ok(Self::new(file, (metrics.ascent + metrics.leading / 2.0) / units, line_height, None))
    }

    fn new(file: Blob<u8>, ascent: f32, line_height: f32, bitmap: Option<BitmapFont>) -> Self {
        let (instance, key) = (OnceLock::new(), CacheKey::new());
        Self(Arc::new(FaceData { file, ascent, line_height, bitmap, instance, key }))
    }

    pub(super) fn maps(&self, character: char) -> bool {
        FontRef::from_index(self.0.file.data(), 0).is_some_and(|font| font.charmap().map(character) != 0)
    }

    /// No other face has this number.
    pub(super) fn id(&self) -> u64 {
        self.0.file.id()
    }

    /// The font that text was shaped with, and its variation coordinates.
    pub(super) fn outlines(&self) -> Option<(FontRef<'_>, &[i16])> {
        let instance = self.0.instance.get()?;
        let font = FontRef::from_index(self.0.file.data(), instance.index as usize)?;
        Some((FontRef { key: self.0.key, ..font }, &instance.coordinates))
    }
}

/// The built-in font classes `, ´ and ʼ as marks, which get no width. With that table under a name
/// that means nothing, shaping goes by Unicode's classes.
fn without_glyph_classes(font: &[u8]) -> Vec<u8> {
    let mut font = font.to_vec();
    if let Some(record) = font[12..].chunks_exact_mut(16).find(|record| record.starts_with(b"GDEF")) {
        record[..4].copy_from_slice(b"GDEX");
    }
    font
}

fn check_tables(font: FontRef<'_>) -> Result<(), String> {
    const CUT_OFF: &str = "the font is cut off or damaged";
    let (header, rest) = font.data[font.offset as usize..].split_first_chunk::<12>().ok_or(CUT_OFF)?;
    let count = usize::from(u16::from_be_bytes([header[4], header[5]]));
    let records = rest.as_chunks::<16>().0.get(..count).ok_or(CUT_OFF)?;
    let field = |record: &[u8; 16], index: usize| u64::from(u32::from_be_bytes(record.as_chunks().0[index]));
    if records.iter().any(|record| field(record, 2) + field(record, 3) > font.data.len() as u64) {
        return Err(CUT_OFF.into());
    }
    let has = |tag: &str, least: u64| {
        records.iter().any(|record| record.starts_with(tag.as_bytes()) && field(record, 3) >= least)
    };
    let needed = [("cmap", 4), ("head", 54), ("hhea", 36), ("hmtx", 4), ("maxp", 6), ("name", 6)];
    if let Some((tag, _)) = needed.into_iter().find(|&(tag, least)| !has(tag, least)) {
        return Err(format!("the font is damaged: it has no whole {tag} table"));
    }
    if !["glyf", "CFF ", "CFF2"].into_iter().any(|tag| has(tag, 1)) {
        return Err("the font has no outlines, and embedded pictures are not drawn".into());
    }
    Ok(())
}
