//! What a region knows of its ground: kept in step with the walls, and asked for paths.

use std::collections::{BTreeSet, VecDeque};

use glam::{IVec2, Vec2};
use playfield_render::Rect;
use playfield_schema::Layers;
use playfield_world::Scene;

use super::grid::{Grid, cells};
use super::islands::Islands;
use super::jumps::Jumps;
use super::marks::Marks;
use super::search::{Question, Search};
use crate::physics::geometry::{grown, union};
use crate::physics::walls_near;

/// Covers rounding, so that a middle at exactly the agents' radius from a wall is always blocked.
const HAIR: f32 = 1e-3;
/// Smoothing gives up on seeing further after this many turns in a row that are out of sight.
const MAX_HIDDEN_TURNS: usize = 3;
/// Past this many, changes are merged.
const MAX_CHANGES: usize = 16;

/// Everything that a map depends on, besides the walls.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Layout {
    pub origin: Vec2,
    pub cell_size: f32,
    pub size: IVec2,
    pub agent_radius: f32,
    pub layers: Layers,
}

impl Layout {
    pub fn area(&self) -> Rect {
        Rect::new(self.origin, self.size.as_vec2() * self.cell_size)
    }
}

/// The open cells that a path runs between, and the point that it ends at.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    from: Vec2,
    cells: [IVec2; 2],
    to: Vec2,
}

#[derive(Default)]
pub(super) struct Map {
    /// `None` until it is built.
    pub layout: Option<Layout>,
    pub grid: Grid,
    pub diagonal: bool,
    /// The areas in which cells have changed since the agents last looked.
    pub changes: Vec<Rect>,
    pub marks: Marks,
    /// The rows, and the columns, that `jumps` and `islands` have yet to read.
    unread: [BTreeSet<i32>; 2],
    jumps: Jumps,
    islands: Islands,
    search: Search,
    turns: Vec<Vec2>,
}

impl Map {
    pub fn build(layout: Layout, marks: Marks, scene: &Scene) -> Self {
        let Layout { origin, cell_size, size, .. } = layout;
        let grid = Grid { origin, cell_size, size, open: vec![true; size.element_product() as usize] };
        let unread = [size.y, size.x].map(|count| (0..count).collect());
        let mut map =
            Self { layout: Some(layout), marks: marks.on_grid(&grid), grid, unread, ..Self::default() };
        map.survey_cells(scene, layout, [IVec2::ZERO, size]);
        map.changes = vec![layout.area()];
        map
    }

    /// Looks again at the cells that walls in an area may block.
    pub fn survey(&mut self, scene: &Scene, area: Rect) {
        if let Some(layout) = self.layout {
            self.survey_cells(
                scene,
                layout,
                self.grid.span(grown(area, layout.agent_radius + layout.cell_size)),
            );
        }
    }

    /// Has a cell be open or blocked whatever the walls are, or for `None` follow them again.
    pub fn force(&mut self, scene: &Scene, cell: IVec2, open: Option<bool>) {
        let span = self.marks.set(&self.grid, cell, open);
        if let Some(layout) = self.layout {
            self.survey_cells(scene, layout, span);
        }
    }

    fn survey_cells(&mut self, scene: &Scene, layout: Layout, [first, end]: [IVec2; 2]) {
        let (grid, size) = (&self.grid, end - first);
        if size.min_element() <= 0 {
            return;
        }
        let mut open = vec![true; size.element_product() as usize];
        let middles = Rect { min: grid.center(first), max: grid.center(end - 1) };
        walls_near(scene, grown(middles, layout.agent_radius + grid.cell_size), layout.layers, |wall| {
            // A thin wall is thickened, or it could slip between the middles of two cells.
            let reach = layout.agent_radius.max((grid.cell_size - wall.thickness()) / 2.0) + HAIR;
            let (distance, [from, to]) = (wall.distance(), grid.span(grown(wall.bounds(), reach)));
            for cell in cells([from.max(first), to.min(end)]) {
                let open = &mut open[((cell.y - first.y) * size.x + cell.x - first.x) as usize];
                *open = *open && distance(grid.center(cell)) > reach;
            }
        });
        let mut changed = None::<[IVec2; 2]>;
        for (cell, open) in cells([first, end]).zip(open) {
            let index = self.grid.index(cell);
            let open = self.marks.is_open(index).unwrap_or(open);
            if open != std::mem::replace(&mut self.grid.open[index], open) {
                changed = Some(changed.map_or([cell; 2], |[first, last]| [first.min(cell), last.max(cell)]));
            }
        }
        changed.into_iter().for_each(|changed| self.note_change(changed));
    }

    fn note_change(&mut self, [first, last]: [IVec2; 2]) {
        let grid = &self.grid;
        // A line's jumps depend on the lines beside it.
        let (from, to) = ((first - 1).max(IVec2::ZERO), (last + 2).min(grid.size));
        self.unread[0].extend(from.y..to.y);
        self.unread[1].extend(from.x..to.x);
        let mut area = grown(Rect { min: grid.center(first), max: grid.center(last) }, 1.5 * grid.cell_size);
        if self.changes.len() == MAX_CHANGES {
            area = self.changes.drain(..).fold(area, union);
        }
        self.changes.push(area);
    }

    fn read_changes(&mut self) {
        if self.unread[0].is_empty() {
            return;
        }
        let [rows, columns] = std::mem::take(&mut self.unread);
        for row in rows {
            self.jumps.read_line(&self.grid, 0, row);
            self.islands.read_row(&self.grid, row);
        }
        columns.into_iter().for_each(|column| self.jumps.read_line(&self.grid, 1, column));
        self.islands.join();
    }

    /// The ends of a path between two points, if there is one. This is cheap, and [`Map::path`] is not.
    pub fn ends(&mut self, from: Vec2, to: Vec2) -> Option<Ends> {
        self.read_changes();
        let nearest =
            |point| self.grid.cell_at(point).and_then(|_| self.islands.nearest(self.grid.measure(point)));
        let ((start, home), (goal, island)) = (nearest(from)?, nearest(to)?);
        let to = if self.grid.is_open_at(to) { to } else { self.grid.center(goal) };
        (home == island).then_some(Ends { from, cells: [start, goal], to })
    }

    /// Replaces a path with the points to go through, without the start. Gives the work that it took.
    pub fn path(&mut self, Ends { from, cells: [start, goal], to }: Ends, path: &mut VecDeque<Vec2>) -> u32 {
        let (grid, mut work) = (&self.grid, 0);
        path.clear();
        self.turns.clear();
        self.turns.push(to);
        if !grid.trace(from, to, &mut work) {
            let question = Question { grid, jumps: &self.jumps, diagonal: self.diagonal, start, goal };
            self.turns.extend(self.search.run(question, &mut work).map(|cell| grid.center(cell)));
        }
        // The turns are last first. Each can be seen from the one before it.
        let mut at = from;
        while let Some(mut furthest) = self.turns.len().checked_sub(1) {
            for later in (0..furthest).rev() {
                if furthest - later > MAX_HIDDEN_TURNS {
                    break;
                } else if grid.trace(at, self.turns[later], &mut work) {
                    furthest = later;
                }
            }
            at = match self.turns[..=furthest] {
                [_, .., next, turn] => grid.last_in_sight(at, [turn, next], &mut work),
                _ => self.turns[furthest],
            };
            self.turns.truncate(furthest);
            if path.back() != Some(&at) {
                path.push_back(at);
            }
        }
        work
    }
}
