//! The tiles that one drag lays. It knows nothing of the pointer or of files.

use std::rc::Rc;

use glam::IVec2;
use playfield_aseprite::Tile;
use playfield_document::Diagnostic;
use playfield_nodes::Tileset;
use playfield_nodes::editing::{Block, NEIGHBORS};
use rustc_hash::{FxHashMap, FxHashSet};

use super::commands::Tool;
use super::grid::{cell_count, line, only};
use super::stamp::Ink;
use super::target::Paintable;
use crate::model::refusal;

/// The most cells of a rectangle or a fill: 2048 by 2048.
const MAX_CELLS: u64 = 1 << 22;
/// A larger rectangle shows only its outline until it is let go.
const MAX_SKETCHED_CELLS: u64 = 1 << 14;
/// How far a fill reaches each way from a cell that is off the grid.
const OPEN_REACH: i32 = 128;

pub struct Stroke {
    pub on: Rc<dyn Paintable>,
    pub tool: Tool,
    pub erases: bool,
    pub start: IVec2,
    pub end: IVec2,
    ink: Ink,
    laid: FxHashMap<IVec2, Tile>,
    /// The cells that the stage may show wrongly.
    unsketched: Vec<IVec2>,
}

impl Stroke {
    pub fn new(on: Rc<dyn Paintable>, tool: Tool, ink: Ink, erases: bool, start: IVec2) -> Self {
        let mut stroke = Self {
            on,
            tool,
            erases,
            start,
            end: start,
            ink,
            laid: FxHashMap::default(),
            unsketched: Vec::new(),
        };
        stroke.reach(start);
        stroke
    }

    /// What Undo calls it.
    pub fn name(&self) -> &'static str {
        match self.tool {
            _ if self.erases => "Erase Tiles",
            Tool::Fill => "Fill Tiles",
            _ => "Paint Tiles",
        }
    }

    pub fn block(&self) -> Block {
        Block::between(self.start, self.end)
    }

    /// Follows the pointer to a cell.
    pub fn move_to(&mut self, cell: IVec2) {
        if cell != self.end {
            self.reach(cell);
        }
    }

    fn reach(&mut self, cell: IVec2) {
        let from = std::mem::replace(&mut self.end, cell);
        if matches!(self.tool, Tool::Line | Tool::Rectangle) {
            self.unsketched.extend(self.laid.drain().map(|(cell, _)| cell));
        }
        match self.tool {
            Tool::Brush | Tool::Eraser => self.press_along(from, cell),
            Tool::Line => self.press_along(self.start, cell),
            Tool::Rectangle if cell_count(self.block()) <= MAX_SKETCHED_CELLS => self.lay_rectangle(),
            _ => {}
        }
    }

    /// The tiles that the stage should now show, of those that it does not yet.
    pub fn take_unsketched(&mut self) -> Vec<(IVec2, Tile)> {
        std::mem::take(&mut self.unsketched).into_iter().map(|cell| (cell, self.tile(cell))).collect()
    }

    /// The cells that it changes. `in_sight` bounds a fill that starts off the grid.
    pub fn finish(mut self, in_sight: Block) -> Result<Vec<(IVec2, Tile)>, Diagnostic> {
        match self.tool {
            Tool::Rectangle if cell_count(self.block()) > MAX_CELLS => return Err(too_large()),
            Tool::Rectangle if cell_count(self.block()) > MAX_SKETCHED_CELLS => self.lay_rectangle(),
            Tool::Fill => self.lay(self.start, self.flooded(in_sight)?),
            _ => {}
        }
        Ok(self.laid.into_iter().filter(|&(cell, tile)| tile != self.on.tile(cell)).collect())
    }

    fn tile(&self, cell: IVec2) -> Tile {
        self.laid.get(&cell).copied().unwrap_or_else(|| self.on.tile(cell))
    }

    /// Whole stamps go side by side from the first, so that they do not smear.
    fn press_along(&mut self, from: IVec2, to: IVec2) {
        let size = match &self.ink {
            Ink::Stamp(stamp) if !self.erases => stamp.size(),
            _ => IVec2::ONE,
        };
        let mut corners =
            Vec::from_iter(line(from, to).map(|cell| cell - (cell - self.start).rem_euclid(size)));
        corners.dedup();
        self.lay(self.start, corners.into_iter().flat_map(|min| Block { min, max: min + size }.cells(1)));
    }

    fn lay_rectangle(&mut self) {
        self.lay(self.block().min, self.block().cells(1));
    }

    /// A stamp repeats from `anchor`.
    fn lay(&mut self, anchor: IVec2, cells: impl IntoIterator<Item = IVec2>) {
        let (on, first_new) = (self.on.clone(), self.unsketched.len());
        let terrain_tile = match (&self.ink, on.tileset()) {
            (Ink::Terrain(name), Some(tileset)) => tileset.terrain_tile(name, 0),
            _ => None,
        };
        for cell in cells {
            let tile = match &self.ink {
                _ if self.erases => Some(Tile::default()),
                Ink::Stamp(stamp) => Some(stamp.tile(cell - anchor)).filter(|tile| tile.index > 0),
                Ink::Terrain(_) => terrain_tile,
            };
            let is_needed = |tile: &Tile| tile.index > 0 || self.tile(cell).index > 0;
            if let Some(tile) = tile.filter(is_needed).and_then(|tile| on.takes(cell, tile).ok()) {
                self.laid.insert(cell, tile);
                self.unsketched.push(cell);
            }
        }
        if let Some(tileset) = on.tileset().filter(|_| terrain_tile.is_some()) {
            let mut near = FxHashSet::from_iter(self.unsketched[first_new..].iter().copied());
            near.extend(
                self.unsketched[first_new..].iter().flat_map(|cell| NEIGHBORS.map(|step| cell + step)),
            );
            self.join_up(tileset, near);
        }
    }

    /// The grid grows, so a terrain ends at its edge. Only one that was drawn to run off it still does.
    fn join_up(&mut self, tileset: &Tileset, cells: FxHashSet<IVec2>) {
        let bounds = self.on.blocks().pop().unwrap_or_default();
        let inner = Block { min: bounds.min + 1, max: bounds.max - 1 };
        for cell in cells {
            let fitting = |runs_off: bool, tile_at: &dyn Fn(IVec2) -> Tile| {
                let is_known = |at, tile: &Tile| !runs_off || tile.index > 0 || bounds.contains(at);
                tileset.fitting_tile(cell, |at| Some(tile_at(at)).filter(|tile| is_known(at, tile)))
            };
            let was_fitting =
                |runs_off| fitting(runs_off, &|at| self.on.tile(at)) == Some(self.on.tile(cell));
            let runs_off = !inner.contains(cell) && was_fitting(true) && !was_fitting(false);
            if let Some(tile) = fitting(runs_off, &|at| self.tile(at)).filter(|&tile| tile != self.tile(cell))
            {
                self.laid.insert(cell, tile);
                self.unsketched.push(cell);
            }
        }
    }

    /// The cells that are like the first and joined to it by their sides.
    fn flooded(&self, in_sight: Block) -> Result<Vec<IVec2>, Diagnostic> {
        let near = Block { min: self.start - OPEN_REACH, max: self.start + OPEN_REACH };
        let own = self.on.blocks().into_iter().rfind(|block| block.contains(self.start));
        let bounds = own.unwrap_or(in_sight.union(only(self.start)).intersect(near));
        let terrains = self.on.tileset().filter(|_| matches!(self.ink, Ink::Terrain(_)));
        let sort_of = |cell| {
            let tile = self.on.tile(cell);
            terrains.and_then(|tileset| tileset.terrain_of(tile)).ok_or(tile.index)
        };
        let (sort, mut found, mut next) = (sort_of(self.start), vec![self.start], 0);
        let mut seen = FxHashSet::from_iter([self.start]);
        while let Some(&cell) = found.get(next) {
            let beside = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step);
            found.extend(
                beside
                    .into_iter()
                    .filter(|&at| bounds.contains(at) && sort_of(at) == sort && seen.insert(at)),
            );
            next += 1;
            if found.len() as u64 > MAX_CELLS {
                return Err(too_large());
            }
        }
        Ok(found)
    }
}

fn too_large() -> Diagnostic {
    refusal(format!("that is more than the {MAX_CELLS} cells that can be painted at once"))
}
