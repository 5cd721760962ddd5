//! The shortest way between two cells: A*, over only the cells where a path may turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, ivec2};

use super::grid::Grid;
use super::jumps::{Jumps, turns};

/// What steps cost: 99 / 70 is the square root of 2 to four places.
const STRAIGHT: u32 = 70;
const DIAGONAL: u32 = 99;
/// Taking a cell from the queue is about as much work as looking at this many.
const WORK_PER_TURN: u32 = 24;

/// What is asked.
#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub grid: &'a Grid,
    pub jumps: &'a Jumps,
    pub diagonal: bool,
    pub start: IVec2,
    pub goal: IVec2,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The search that it belongs to, so that none need be wiped.
    search: u32,
    cost: u32,
    came_from: [u16; 2],
}

/// Keeps its memory from one search to the next.
#[derive(Default)]
pub(super) struct Search {
    number: u32,
    visits: Vec<Visit>,
    /// Packed to compare in one go: the cost through a cell, the cost still to come, and the cell.
    queue: BinaryHeap<Reverse<(u64, [u16; 2])>>,
}

impl Search {
    /// The cells where the way turns, from the goal back to the start; none if there is no way.
    pub fn run(&mut self, question: Question<'_>, work: &mut u32) -> impl Iterator<Item = IVec2> {
        let Question { grid, start, goal, .. } = question;
        self.number = self.number.checked_add(1).unwrap_or_else(|| {
            self.visits.clear();
            1
        });
        self.visits.resize(grid.open.len(), Visit::default());
        self.queue.clear();
        self.reach(question, start, start, 0);
        let mut end = None;
        while let Some(Reverse((rank, cell))) = self.queue.pop() {
            let cell = unpacked(cell);
            let Visit { cost, came_from, .. } = self.visits[grid.index(cell)];
            if cell == goal {
                end = Some(goal);
                break;
            }
            // Otherwise a cheaper way to it has been found since.
            if (rank >> 32) as u32 - rank as u32 == cost {
                *work += WORK_PER_TURN;
                question.onward(cell, (cell - unpacked(came_from)).signum(), |way| {
                    if let Some(next) = question.walk(cell, way, work) {
                        self.reach(question, next, cell, cost + question.cost(cell, next));
                    }
                });
            }
        }
        std::iter::successors(end, move |&cell| {
            (cell != start).then(|| unpacked(self.visits[grid.index(cell)].came_from))
        })
    }

    #[inline]
    fn reach(&mut self, question: Question<'_>, cell: IVec2, from: IVec2, cost: u32) {
        let visit = &mut self.visits[question.grid.index(cell)];
        if visit.search != self.number || cost < visit.cost {
            *visit = Visit { search: self.number, cost, came_from: packed(from) };
            let to_come = question.cost(cell, question.goal);
            self.queue.push(Reverse((u64::from(cost + to_come) << 32 | u64::from(to_come), packed(cell))));
        }
    }
}

impl Question<'_> {
    /// What it costs to get from one cell to another with nothing in the way.
    #[inline]
    fn cost(&self, from: IVec2, to: IVec2) -> u32 {
        let apart = (to - from).abs().as_uvec2();
        let saved = if self.diagonal { (2 * STRAIGHT - DIAGONAL) * apart.min_element() } else { 0 };
        STRAIGHT * apart.element_sum() - saved
    }

    /// The straight ways that branch off at every step of this one. Of equally short paths, only the
    /// one that takes its diagonal steps first is tried or, without diagonals, its upright ones.
    #[inline]
    fn branches(&self, way: IVec2) -> Option<[IVec2; 2]> {
        match way {
            IVec2 { y: 0, .. } => None,
            IVec2 { x: 0, .. } => (!self.diagonal).then_some([IVec2::X, IVec2::NEG_X]),
            _ => Some([way.with_y(0), way.with_x(0)]),
        }
    }

    /// Visits the ways worth going from a cell that was entered going `way`, which is zero at the start.
    #[inline]
    fn onward(&self, cell: IVec2, way: IVec2, mut visit: impl FnMut(IVec2)) {
        if way == IVec2::ZERO {
            let ways = (0..9).map(|index| ivec2(index % 3 - 1, index / 3 - 1));
            return ways
                .filter(|way| way.length_squared() == 1 || self.diagonal && *way != IVec2::ZERO)
                .for_each(visit);
        }
        visit(way);
        match self.branches(way) {
            Some(branches) => branches.into_iter().for_each(visit),
            None => {
                for side in turns(self.grid, cell, way) {
                    visit(side);
                    if self.diagonal {
                        visit(way + side);
                    }
                }
            }
        }
    }

    /// The next cell along a way at which a path may turn.
    #[inline]
    fn walk(&self, mut cell: IVec2, way: IVec2, work: &mut u32) -> Option<IVec2> {
        let jump = |from, way| self.jumps.jump(self.grid, from, way, self.goal);
        let Some(branches) = self.branches(way) else { return jump(cell, way) };
        while self.grid.can_step(cell, way) {
            (cell, *work) = (cell + way, *work + 2);
            if cell == self.goal || branches.iter().any(|&branch| jump(cell, branch).is_some()) {
                return Some(cell);
            }
        }
        None
    }
}

fn packed(cell: IVec2) -> [u16; 2] {
    [cell.x as u16, cell.y as u16]
}

fn unpacked([x, y]: [u16; 2]) -> IVec2 {
    ivec2(x.into(), y.into())
}
