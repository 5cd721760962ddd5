//! Merges a painted layer, `<tiles>`, cell by cell.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use crate::tree::Item;
use crate::{BASE, OURS, THEIRS, changed_side};

/// More than a file of the largest size can hold.
const MAX_CELLS: i64 = 1 << 25;
/// The largest tile, in pixels, that a layer is taken to have grown by.
const MAX_TILE: i64 = 512;

const CORNER: [&str; 2] = ["x", "y"];
const SIZE: [&str; 2] = ["columns", "rows"];
const DATA: &str = "data";

type Point = [i64; 2];

pub(crate) struct Painted {
    pub attributes: Vec<(&'static str, String)>,
    /// Names the cells that the two sides painted differently.
    pub disputed: Option<String>,
}

/// Whether each side changed the cells or their grid, and not in the same way.
pub(crate) fn are_both_painted(items: [&Item<'_>; 3]) -> bool {
    changed_side(&items.map(|item| (item.get(DATA), SIZE.map(|name| item.get(name))))).is_none()
}

/// `None` if a version cannot be read, or it is not clear which cell is which.
pub(crate) fn merge(items: [&Item<'_>; 3], winner: usize) -> Option<Painted> {
    let mut layers = [Layer::read(items[BASE])?, Layer::read(items[OURS])?, Layer::read(items[THEIRS])?];
    for side in [OURS, THEIRS] {
        layers[side].first = layers[side].first_cell_on(&layers[BASE])?;
    }
    let [_, ours, theirs] = &layers;
    let (first, end) = (
        per_axis(|axis| ours.first[axis].min(theirs.first[axis])),
        per_axis(|axis| ours.end(axis).max(theirs.end(axis))),
    );
    let mut merged = Layer::blank(first, per_axis(|axis| end[axis] - first[axis]))?;
    let mut disputed = Vec::new();
    for cell in merged.cells() {
        let tiles = layers.each_ref().map(|layer| layer.tile(cell));
        let side = changed_side(&tiles).unwrap_or_else(|| {
            disputed.push(cell);
            winner
        });
        merged.tiles.push(tiles[side]);
    }
    // A side that made the layer smaller has its way, unless the other painted out there.
    if let Some(grid) =
        changed_side(&layers.each_ref().map(|layer| (layer.first, layer.size))).map(|side| &layers[side])
        && merged.cells().all(|cell| grid.index_of(cell).is_some() || merged.tile(cell) == 0)
    {
        let tiles = grid.cells().map(|cell| merged.tile(cell)).collect();
        merged = Layer { tiles, ..Layer::blank(grid.first, grid.size)? };
    }

    let bytes: Vec<_> = merged.tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut attributes = vec![(DATA, STANDARD.encode(bytes))];
    for axis in 0..2 {
        attributes.push((SIZE[axis], merged.size[axis].to_string()));
        if layers.iter().any(|layer| layer.first[axis] != 0) {
            let is_slid =
                |layer: &Layer| layer.first[axis] == 0 && layer.corner[axis] != layers[BASE].corner[axis];
            let edge = layers.iter().find(|layer| layer.first[axis] == merged.first[axis]);
            attributes
                .push((CORNER[axis], edge.filter(|_| !layers.iter().any(is_slid))?.corner[axis].to_string()));
        }
    }
    let disputed = disputed.first().map(|cell| {
        let [column, row] = per_axis(|axis| cell[axis] - merged.first[axis]);
        let more =
            if disputed.len() > 1 { format!(" and {} more", disputed.len() - 1) } else { String::new() };
        format!("the cell {column}, {row}{more}")
    });
    Some(Painted { attributes, disputed })
}

fn per_axis(value: impl Fn(usize) -> i64) -> Point {
    [value(0), value(1)]
}

struct Layer {
    /// Its top left, in pixels.
    corner: Point,
    /// Its top left, in the base's cells.
    first: Point,
    size: Point,
    tiles: Vec<u32>,
}

impl Layer {
    fn blank(first: Point, size: Point) -> Option<Self> {
        let fits = size.iter().all(|side| (0..=MAX_CELLS).contains(side)) && size[0] * size[1] <= MAX_CELLS;
        fits.then(|| Self { corner: [0; 2], first, size, tiles: Vec::new() })
    }

    fn read(item: &Item<'_>) -> Option<Self> {
        let number = |name: &str| {
            item.get(name).map_or(Some(0), |text| text.trim().parse::<i32>().ok().map(i64::from))
        };
        let point = |[x, y]: [&str; 2]| Some([number(x)?, number(y)?]);
        let letters = item.get(DATA).unwrap_or_default().bytes();
        let letters: Vec<_> =
            letters.filter(|letter| !letter.is_ascii_whitespace() && *letter != b'=').collect();
        let bytes = STANDARD_NO_PAD.decode(letters).ok()?;
        let tiles: Vec<_> = bytes.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect();
        let layer = Self { corner: point(CORNER)?, tiles, ..Self::blank([0; 2], point(SIZE)?)? };
        (layer.tiles.len() as i64 <= layer.size[0] * layer.size[1]).then_some(layer)
    }

    fn end(&self, axis: usize) -> i64 {
        self.first[axis] + self.size[axis]
    }

    fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let (columns, rows) = (self.first[0]..self.end(0), self.first[1]..self.end(1));
        rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    fn index_of(&self, cell: Point) -> Option<usize> {
        let [column, row] = per_axis(|axis| cell[axis] - self.first[axis]);
        let is_inside = (0..self.size[0]).contains(&column) && (0..self.size[1]).contains(&row);
        is_inside.then(|| (row * self.size[0] + column) as usize)
    }

    fn tile(&self, cell: Point) -> u32 {
        self.index_of(cell).and_then(|index| self.tiles.get(index)).copied().unwrap_or(0)
    }

    /// A layer that grows up or left has a new corner, and the file does not say how large a tile is.
    /// The size is the one at which clearly the most of the base's tiles are still there.
    fn first_cell_on(&self, base: &Self) -> Option<Point> {
        let moved = per_axis(|axis| self.corner[axis] - base.corner[axis]);
        if moved == [0; 2] || self.size == base.size {
            return Some([0; 2]);
        }
        let painted: Vec<_> = base.cells().filter(|cell| base.tile(*cell) != 0).collect();
        let kept = |first: Point| {
            let is_kept =
                |cell: &&Point| self.tile(per_axis(|axis| cell[axis] - first[axis])) == base.tile(**cell);
            (painted.iter().filter(is_kept).count(), first)
        };
        let sizes = (1..=MAX_TILE).filter(|size| moved.iter().all(|distance| distance % size == 0));
        let mut scores: Vec<_> = sizes.map(|size| kept(moved.map(|distance| distance / size))).collect();
        scores.sort_unstable();
        let (most, first) = scores.pop()?;
        (most * 2 > painted.len() && scores.last().is_none_or(|(next, _)| *next < most)).then_some(first)
    }
}
