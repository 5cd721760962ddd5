//! The tile sheet, its tiles' properties, and the layers.

use std::collections::BTreeMap;

use glam::{UVec2, uvec2};
use playfield_document::{Code, Diagnostic, Element, Report};

use super::attributes::{Attributes, grandchildren, quoted};
use super::{Property, Sheet, TileLayer};

/// The editor makes no other.
const USUAL_SHEET_SIDE: u32 = 1024;
pub(super) const MAX_SHEET_SIDE: u32 = 8192;
const MAX_TILE_NUMBER: u32 = 1 << 16;
/// Cells of all layers together.
const MAX_CELLS: u64 = 1 << 24;

pub(super) fn sheet(root: Element<'_>, report: &mut Report) -> Result<Sheet, Diagnostic> {
    let mut sheets = grandchildren(root, "spritesheets", "spritesheet");
    let Some(first) = sheets.next() else {
        return Ok(Sheet { image: "".into(), size: UVec2::splat(USUAL_SHEET_SIDE), tile_count: None });
    };
    if let Some(second) = sheets.next() {
        second.warn("", report, || "a map has one tile sheet; using the first".into());
    }
    let side = |name| first.whole_or(name, 1..=MAX_SHEET_SIDE, USUAL_SHEET_SIDE);
    Ok(Sheet {
        image: first.name_in("imageFile"),
        size: uvec2(side("width")?, side("height")?),
        tile_count: first.get("noTiles").map(|_| first.whole("noTiles", 0..=MAX_TILE_NUMBER)).transpose()?,
    })
}

pub(super) fn properties(
    root: Element<'_>,
    sheet: &Sheet,
) -> Result<BTreeMap<u32, Vec<Property>>, Diagnostic> {
    let mut tiles = BTreeMap::<_, Vec<_>>::new();
    for tile in grandchildren(root, "properties", "tile") {
        let number = tile.whole("number", 1..=MAX_TILE_NUMBER)?;
        expect_tile(number, sheet).map_err(|problem| tile.place("number", problem))?;
        tiles.entry(number).or_default().extend(tile.children_named("property").map(Attributes::property));
    }
    tiles.retain(|_, properties| !properties.is_empty());
    Ok(tiles)
}

pub(super) fn layers(root: Element<'_>, cells: UVec2, sheet: &Sheet) -> Result<Vec<TileLayer>, Diagnostic> {
    let mut layers = Vec::new();
    for layer in grandchildren(root, "layers", "layer") {
        let name = layer.name_in("name");
        let rows = layer.children_named("data").count();
        if rows != cells.y as usize {
            let message = format!("the layer {} has {rows} rows, but noRows is {}", quoted(&name), cells.y);
            return Err(layer.invalid("", message));
        }
        if (layers.len() as u64 + 1) * u64::from(cells.element_product()) > MAX_CELLS {
            let message = format!("the layers have more than the limit of {MAX_CELLS} cells in all");
            return Err(layer.problem("", Code::Limit, message));
        }
        let mut tiles = Vec::new();
        for row in layer.children_named("data") {
            read_row(&row.text(), cells.x, sheet, &mut tiles).map_err(|problem| row.place("", problem))?;
        }
        layers.push(TileLayer { name, tiles });
    }
    Ok(layers)
}

fn read_row(text: &str, columns: u32, sheet: &Sheet, tiles: &mut Vec<u32>) -> Result<(), Diagnostic> {
    let invalid = |message| Diagnostic::new(Code::InvalidFile, message);
    let words = text.trim().split_terminator(',');
    let count = words.clone().count();
    if count != columns as usize {
        return Err(invalid(format!("this row has {count} tiles, but noCols is {columns}")));
    }
    for word in words.map(str::trim) {
        let number = word.parse().map_err(|_| invalid(format!("{} is not a tile's number", quoted(word))))?;
        expect_tile(number, sheet)?;
        tiles.push(number);
    }
    Ok(())
}

fn expect_tile(number: u32, sheet: &Sheet) -> Result<(), Diagnostic> {
    match sheet.tile_count {
        Some(count) if number > count => {
            let message = format!("there is no tile {number}: the sheet has {count}");
            Err(Diagnostic::new(Code::InvalidFile, message)
                .help("correct the number, or the sheet's noTiles"))
        }
        None if number > MAX_TILE_NUMBER => {
            Err(Diagnostic::new(Code::Limit, format!("tile {number} is past the limit of {MAX_TILE_NUMBER}")))
        }
        _ => Ok(()),
    }
}
