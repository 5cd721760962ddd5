//! Layers that a scene file holds itself, and tiles as numbers.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use playfield_aseprite::{MAX_SIDE, Tile, TileGrid};
use playfield_document::{Code, Diagnostic};
use playfield_schema::{Props, Text};

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
const INDEX: u32 = FLIP_DIAGONAL - 1;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// A layer of tiles kept in the scene file. It replaces the tiles of the Aseprite layer of its
/// name, or else is a new layer over the others.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct PaintedTiles {
    /// The layer's name.
    pub layer: Text,
    /// For a new layer, which of the file's tilesets it uses, from 0.
    #[prop(min = 0)]
    pub tileset: u32,
    /// Its left edge, in pixels.
    pub x: i32,
    /// Its top edge, in pixels.
    pub y: i32,
    /// Cells across.
    #[prop(min = 0)]
    pub columns: u32,
    /// Cells down.
    #[prop(min = 0)]
    pub rows: u32,
    /// The tiles row by row, as little-endian 32-bit numbers in base64.
    pub data: Text,
}

impl PaintedTiles {
    /// Tiles, row by row, as the text of [`data`](Self::data).
    pub fn encode(tiles: impl IntoIterator<Item = Tile>) -> Text {
        let bytes: Vec<_> = tiles.into_iter().flat_map(|tile| to_number(tile).to_le_bytes()).collect();
        BASE64.encode(bytes).into()
    }

    /// The tiles that the text of [`data`](Self::data) holds. The problem has no place.
    pub fn decode(data: &str) -> Result<Vec<Tile>, Diagnostic> {
        let letters: Vec<_> = data.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
        let bytes = BASE64
            .decode(letters)
            .map_err(|cause| Diagnostic::new(Code::BadValue, format!("data is not base64 ({cause})")))?;
        Ok(bytes.as_chunks().0.iter().map(|&bytes| from_number(u32::from_le_bytes(bytes))).collect())
    }

    /// Its grid, which may hold fewer tiles than it has cells. `report` takes each problem, with
    /// the attribute at fault.
    pub(super) fn grid(&self, mut report: impl FnMut(&str, Diagnostic)) -> Option<TileGrid> {
        let Self { layer, columns: width, rows: height, .. } = self;
        let mut fault = |attribute, code, what: &str| {
            report(attribute, Diagnostic::new(code, format!("the painted layer {layer:?}: {what}")));
        };
        if *width.max(height) > MAX_SIDE {
            let what = format!("{width} x {height} cells is past the limit of {MAX_SIDE} a side");
            fault(if width > height { "columns" } else { "rows" }, Code::Limit, &what);
            return None;
        }
        let mut tiles = Self::decode(&self.data).unwrap_or_else(|problem| {
            fault("data", problem.code(), &format!("{}; the layer is empty", problem.message()));
            Vec::new()
        });
        let cells = (width * height) as usize;
        if !tiles.is_empty() && tiles.len() != cells {
            let outcome =
                if tiles.len() < cells { "the other cells are empty" } else { "the rest are dropped" };
            let what = format!("data has {} tiles for {width} x {height} cells; {outcome}", tiles.len());
            fault("data", Code::BadValue, &what);
            tiles.truncate(cells);
        }
        Some(TileGrid { width: *width, height: *height, tiles })
    }
}

/// A tile as files and scripts hold it: its index, with a bit for each flip.
pub(super) fn to_number(tile: Tile) -> u32 {
    let bit = |is_set, bit| if is_set { bit } else { 0 };
    tile.index & INDEX
        | bit(tile.flip_x, FLIP_X)
        | bit(tile.flip_y, FLIP_Y)
        | bit(tile.flip_diagonal, FLIP_DIAGONAL)
}

pub(super) fn from_number(number: u32) -> Tile {
    let has = |bit| number & bit != 0;
    Tile {
        index: number & INDEX,
        flip_x: has(FLIP_X),
        flip_y: has(FLIP_Y),
        flip_diagonal: has(FLIP_DIAGONAL),
    }
}
