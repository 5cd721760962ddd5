//! What a picture of a map covers, as Tiled reckons it.

use glam::{IVec2, UVec2, Vec2, ivec2};

use crate::input::Item;
use crate::{Area, Grid, Orientation};

/// An infinite map grows by this many cells at a time.
const GROWTH: IVec2 = IVec2::splat(16);

pub(super) struct Extent {
    is_infinite: bool,
    size: UVec2,
    /// The first and last cell.
    cells: Option<(IVec2, IVec2)>,
    /// How far layers are moved, each way.
    margins: Area,
}

impl Extent {
    pub fn new(map: &Item<'_>) -> Self {
        let is_infinite = map.flag("infinite").unwrap_or(false);
        let last = map.pair(["width", "height"], 1.0).as_ivec2().max(IVec2::ONE) - 1;
        let cells = (!is_infinite).then_some((IVec2::ZERO, last));
        Self { is_infinite, size: (last + 1).as_uvec2(), cells, margins: Area::default() }
    }

    pub fn is_infinite(&self) -> bool {
        self.is_infinite
    }

    /// The columns and rows that the map says it has.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn add_cell(&mut self, cell: IVec2) {
        if self.is_infinite {
            let first = cell.div_euclid(GROWTH) * GROWTH;
            let (min, max) = self.cells.unwrap_or((first, first));
            self.cells = Some((min.min(first), max.max(first + GROWTH - 1)));
        }
    }

    pub fn add_layer(&mut self, offset: Vec2) {
        self.margins = self.margins.union(Area { min: offset.floor(), max: offset.ceil() });
    }

    pub fn bounds(&self, grid: &Grid) -> Area {
        let (first, last) = self.cells.unwrap_or_default();
        // With a stagger, the outermost cell may be the one next to a corner.
        let ends = |from: i32, to: i32| [from, (from + 1).min(to), (to - 1).max(from), to];
        let corners =
            ends(first.x, last.x).into_iter().flat_map(|x| ends(first.y, last.y).map(|y| ivec2(x, y)));
        let outline = match grid.orientation {
            Orientation::Oblique { .. } => grid.outline(),
            _ => vec![Vec2::ZERO, grid.cell * Vec2::new(1.0, -1.0)],
        };
        let tiles =
            Area::around(corners.flat_map(|cell| outline.iter().map(move |point| grid.foot(cell) + point)));
        Area::new(tiles.min.trunc(), tiles.size().floor())
    }

    pub fn with_margins(&self, bounds: Area) -> Area {
        Area { min: bounds.min + self.margins.min, max: bounds.max + self.margins.max }
    }
}
