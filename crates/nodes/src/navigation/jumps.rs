//! How far a straight walk goes from each cell before there is a reason to turn.
//!
//! A shortest path only turns where it has just passed the corner of something, so a search can
//! jump from one such cell to the next.

use glam::IVec2;

use super::grid::Grid;

const WAYS: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

/// For each cell and each of [`WAYS`]: the steps to a cell just past a corner or, if there is a wall
/// first, the steps that can be taken, negated.
#[derive(Default)]
pub(super) struct Jumps(Vec<[i16; 4]>);

impl Jumps {
    /// Works out a row (on axis 0) or a column (on axis 1) again, both ways.
    pub fn read_line(&mut self, grid: &Grid, axis: usize, line: i32) {
        self.0.resize(grid.open.len(), [0; 4]);
        let (forward, length) = (WAYS[2 * axis], grid.size[axis]);
        let first = (IVec2::ONE - forward) * line;
        for (slot, far_end) in [(2 * axis, first + forward * (length - 1)), (2 * axis + 1, first)] {
            let (way, mut steps) = (WAYS[slot], 0);
            for cell in (0..length).map(|back| far_end - way * back) {
                steps = match cell + way {
                    next if !grid.is_open(next) => 0,
                    next if turns(grid, next, way).next().is_some() => 1,
                    _ if steps > 0 => steps + 1,
                    _ => steps - 1,
                };
                self.0[grid.index(cell)][slot] = steps;
            }
        }
    }

    /// Where a straight walk first comes to the goal or passes a corner, if it does.
    #[inline]
    pub fn jump(&self, grid: &Grid, from: IVec2, way: IVec2, goal: IVec2) -> Option<IVec2> {
        let slot = 2 * usize::from(way.x == 0) + usize::from(way.x + way.y < 0);
        let (steps, to_goal) = (i32::from(self.0[grid.index(from)][slot]), goal - from);
        if to_goal.perp_dot(way) == 0 && (1..=steps.abs()).contains(&to_goal.dot(way)) {
            Some(goal)
        } else {
            (steps > 0).then(|| from + way * steps)
        }
    }
}

/// The sides that open up as a straight walk enters a cell.
#[inline]
pub(super) fn turns(grid: &Grid, cell: IVec2, way: IVec2) -> impl Iterator<Item = IVec2> {
    [way.perp(), -way.perp()]
        .into_iter()
        .filter(move |&side| !grid.is_open(cell - way + side) && grid.is_open(cell + side))
}
