//! Choosing the tile of a terrain that fits its neighbours.

use glam::{IVec2, ivec2};
use playfield_document::did_you_mean;
use playfield_schema::{Text, Value};

/// The neighbours of a cell, in the order of a mask's bits.
pub const NEIGHBORS: [IVec2; 8] = [
    ivec2(0, -1),
    ivec2(1, -1),
    ivec2(1, 0),
    ivec2(1, 1),
    ivec2(0, 1),
    ivec2(-1, 1),
    ivec2(-1, 0),
    ivec2(-1, -1),
];
const NEIGHBOR_NAMES: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const EDGES: u8 = 0b0101_0101;

/// Tiles that join up with one another.
pub(super) struct Terrain {
    pub name: Text,
    /// Each tile's index, lowest first, and the neighbours that it is drawn for.
    tiles: Vec<(u32, Option<u8>)>,
    /// The bits that tell its tiles apart: the edges alone, unless some tile names a corner.
    compared: u8,
}

impl Terrain {
    pub fn new(name: Text) -> Self {
        Self { name, tiles: Vec::new(), compared: EDGES }
    }

    pub fn add(&mut self, index: u32, mask: Option<u8>) {
        if mask.is_some_and(|mask| mask & !EDGES != 0) {
            self.compared = u8::MAX;
        }
        self.tiles.push((index, mask.map(without_lone_corners)));
    }

    /// The index of the first tile that agrees with `neighbors` in the most places.
    pub fn tile_for(&self, neighbors: u8) -> u32 {
        let wanted = without_lone_corners(neighbors);
        let agreement = |mask: u8| (!(mask ^ wanted) & self.compared).count_ones();
        let best = self.tiles.iter().rev().max_by_key(|(_, mask)| mask.map_or(0, agreement));
        best.map_or(0, |(index, _)| *index)
    }
}

/// A corner makes no difference to a tile unless both edges beside it are there too.
fn without_lone_corners(mask: u8) -> u8 {
    mask & (EDGES | mask.rotate_left(1) & mask.rotate_right(1))
}

/// Reads a `mask` property: a number, or directions such as `n, e, ne`.
pub(super) fn read_mask(value: &Value) -> Result<u8, String> {
    let text = value.to_string().to_lowercase();
    if let Ok(number) = text.trim().parse::<i64>() {
        return Ok(number as u8);
    }
    text.split([',', ' ']).filter(|name| !name.is_empty()).try_fold(0, |mask, name| {
        let bit = NEIGHBOR_NAMES.iter().position(|known| *known == name).ok_or_else(|| {
            let hint = did_you_mean(name, NEIGHBOR_NAMES);
            format!("mask must be a number or directions like \"n, e, ne\", not {}{hint}", value.described())
        })?;
        Ok(mask | 1 << bit)
    })
}
