//! Square cells that are open or blocked, and straight lines over them.

use glam::{IVec2, Vec2};
use playfield_render::Rect;

/// A line that passes within this part of a cell of a corner goes through the corner.
const CORNER: f32 = 1e-3;

#[derive(Default)]
pub(super) struct Grid {
    /// Its top left, in the world.
    pub origin: Vec2,
    pub cell_size: f32,
    pub size: IVec2,
    /// Row by row.
    pub open: Vec<bool>,
}

impl Grid {
    #[inline]
    pub fn holds(&self, cell: IVec2) -> bool {
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    #[inline]
    pub fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// What is outside counts as blocked.
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.holds(cell) && self.open[self.index(cell)]
    }

    pub fn is_open_at(&self, point: Vec2) -> bool {
        self.cell_at(point).is_some_and(|cell| self.is_open(cell))
    }

    /// A diagonal step needs the cells on both sides of it too.
    #[inline]
    pub fn can_step(&self, from: IVec2, step: IVec2) -> bool {
        self.is_open(from + step)
            && self.is_open(from + step.with_x(0))
            && self.is_open(from + step.with_y(0))
    }

    /// A point of the world, measured in cells from the top left.
    #[inline]
    pub fn measure(&self, point: Vec2) -> Vec2 {
        (point - self.origin) / self.cell_size
    }

    #[inline]
    pub fn cell_at(&self, point: Vec2) -> Option<IVec2> {
        let place = self.measure(point);
        Rect::new(Vec2::ZERO, self.size.as_vec2()).contains(place).then(|| place.as_ivec2())
    }

    #[inline]
    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.origin + (cell.as_vec2() + 0.5) * self.cell_size
    }

    /// The first cell that an area of the world reaches into, and the one past the last.
    pub fn span(&self, area: Rect) -> [IVec2; 2] {
        [self.measure(area.min).floor(), self.measure(area.max).ceil()]
            .map(|corner| corner.as_ivec2().clamp(IVec2::ZERO, self.size))
    }

    /// Whether a straight line lies wholly over open cells.
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.trace(from, to, &mut 0)
    }

    /// How far along a straight run of cells, whose last is hidden, a place can see. The ends are cells' middles.
    pub fn last_in_sight(&self, from: Vec2, [first, last]: [Vec2; 2], work: &mut u32) -> Vec2 {
        let steps = ((last - first).abs().max_element() / self.cell_size).round();
        let along = |step: f32| first + (last - first) * (step / steps.max(1.0));
        // The run usually starts at the corner that hides it, so its second cell is tried first.
        let (mut seen, mut hidden, mut step) = (0.0, steps, 1.0);
        while hidden - seen > 1.0 {
            *(if self.trace(from, along(step), work) { &mut seen } else { &mut hidden }) = step;
            step = ((seen + hidden) / 2.0).floor();
        }
        along(seen)
    }

    /// [`Grid::is_clear`], adding the cells that it looks at to `work`.
    pub fn trace(&self, from: Vec2, to: Vec2, work: &mut u32) -> bool {
        let (Some(mut cell), Some(last)) = (self.cell_at(from), self.cell_at(to)) else { return false };
        let (start, way) = (self.measure(from), (last - cell).signum());
        // In parts of the line: from one side of a cell to the other, and up to the next side.
        let across = (self.measure(to) - start).abs().recip();
        let mut next = ((cell + way.max(IVec2::ZERO)).as_vec2() - start).abs() * across;
        let tie = CORNER * across.min_element();
        while self.is_open(cell) {
            *work += 1;
            let (across_left, down_left) = (cell.x != last.x, cell.y != last.y);
            if across_left && (!down_left || next.x < next.y - tie) {
                (cell.x, next.x) = (cell.x + way.x, next.x + across.x);
            } else if down_left && (!across_left || next.y < next.x - tie) {
                (cell.y, next.y) = (cell.y + way.y, next.y + across.y);
            } else if across_left && self.can_step(cell, way) {
                (cell, next) = (cell + way, next + across);
            } else {
                return cell == last;
            }
        }
        false
    }
}

/// The cells of a [span](Grid::span), row by row.
pub(super) fn cells([first, end]: [IVec2; 2]) -> impl Iterator<Item = IVec2> {
    (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| IVec2::new(x, y)))
}
