//! Where cells are.

use glam::{BVec2, IVec2, Mat2, Vec2, ivec2, vec2};

use super::Area;

/// The cells of a tile layer. Cell (0, 0) is at the layer's origin, or near it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grid {
    /// The size of the box round one cell.
    pub cell: Vec2,
    /// How the cells are laid out.
    pub orientation: Orientation,
    /// Whether square cells are drawn from the right, and from the bottom.
    pub backwards: BVec2,
}

/// How a grid's cells are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Orientation {
    /// In rows and columns.
    Orthogonal,
    /// Leaning: each row is `skew.x` further right, and each column `skew.y` further down.
    Oblique {
        /// In pixels.
        skew: Vec2,
    },
    /// As diamonds, with columns running down to the right and rows down to the left.
    Isometric {
        /// The x of the top corner of cell (0, 0).
        top: f32,
    },
    /// As diamonds or hexagons, with every other row or column moved by half a cell.
    Staggered {
        /// Columns are moved down, rather than rows to the right.
        columns: bool,
        /// The even ones are moved, rather than the odd.
        even: bool,
        /// The length of a hexagon's upright or level sides; `None` for diamonds.
        side: Option<f32>,
    },
}

impl Grid {
    pub(crate) fn orthogonal(cell: Vec2) -> Self {
        Self { cell, orientation: Orientation::Orthogonal, backwards: BVec2::FALSE }
    }

    /// The steps to the next column and the next row, before any stagger.
    #[inline]
    fn steps(&self) -> Mat2 {
        let cell = self.cell;
        match self.orientation {
            Orientation::Orthogonal => Mat2::from_diagonal(cell),
            Orientation::Oblique { skew } => Mat2::from_cols(cell.with_y(skew.y), cell.with_x(skew.x)),
            Orientation::Isometric { .. } => Mat2::from_cols(cell / 2.0, cell * vec2(-0.5, 0.5)),
            Orientation::Staggered { columns, side, .. } => {
                let nested = (cell + side.unwrap_or(0.0)) / 2.0;
                Mat2::from_diagonal(Vec2::select(BVec2::new(columns, !columns), nested, cell))
            }
        }
    }

    /// The bottom-left corner of a cell's box, which its tile stands on.
    #[inline]
    pub fn foot(&self, cell: IVec2) -> Vec2 {
        let shift = match self.orientation {
            Orientation::Orthogonal => return (cell.as_vec2() + Vec2::Y) * self.cell,
            Orientation::Oblique { skew } => skew.with_y(0.0),
            Orientation::Isometric { top } => vec2(top - self.cell.x / 2.0, 0.0),
            Orientation::Staggered { columns: true, even, .. } if (cell.x & 1 == 0) == even => {
                self.cell.with_x(0.0) / 2.0
            }
            Orientation::Staggered { columns: false, even, .. } if (cell.y & 1 == 0) == even => {
                self.cell.with_y(0.0) / 2.0
            }
            Orientation::Staggered { .. } => Vec2::ZERO,
        };
        self.steps() * cell.as_vec2() + shift + self.cell.with_x(0.0)
    }

    /// The box round a cell.
    pub fn cell_box(&self, cell: IVec2) -> Area {
        Area::new(self.foot(cell) - self.cell.with_x(0.0), self.cell)
    }

    /// The middle of a cell.
    pub fn center(&self, cell: IVec2) -> Vec2 {
        match self.orientation {
            Orientation::Oblique { .. } => self.steps() * (cell.as_vec2() + 0.5),
            _ => self.foot(cell) + self.cell * vec2(0.5, -0.5),
        }
    }

    /// The outline of a cell, measured from its foot.
    pub fn outline(&self) -> Vec<Vec2> {
        let (Vec2 { x: width, y: height }, steps) = (self.cell, self.steps());
        let (columns, side) = match self.orientation {
            Orientation::Orthogonal | Orientation::Oblique { .. } => {
                return vec![-steps.y_axis, steps.x_axis - steps.y_axis, steps.x_axis, Vec2::ZERO];
            }
            Orientation::Isometric { .. } => (false, 0.0),
            Orientation::Staggered { columns, side, .. } => (columns, side.unwrap_or(0.0)),
        };
        let (tip, broad) = if columns { (vec2(width, 0.0), height) } else { (vec2(0.0, height), width) };
        let (along, across) = (tip.normalize() * side, tip.normalize().perp() * broad);
        let half = [along - across, tip, along + across];
        let mut corners: Vec<_> = half.into_iter().chain(half.map(|corner| -corner)).collect();
        corners.dedup();
        corners.truncate(if side == 0.0 { 4 } else { 6 });
        corners.into_iter().map(|corner| (corner + vec2(width, -height)) / 2.0).collect()
    }

    /// The cell that holds a point.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let from = |origin: Vec2| whole(self.steps().inverse() * (point - origin));
        match self.orientation {
            Orientation::Orthogonal => whole(point / self.cell),
            Orientation::Oblique { .. } => from(Vec2::ZERO),
            Orientation::Isometric { top } => from(vec2(top, 0.0)),
            Orientation::Staggered { columns, side, .. } => {
                // A gauge that is 1 all along a cell's outline.
                let (half, side) = (self.cell / 2.0, side.unwrap_or(0.0) / 2.0);
                let gauge = |cell: &IVec2| {
                    let away = (point - self.center(*cell)).abs() / half;
                    let (along, across, flat) = if columns {
                        (away.x, away.y, side / half.x)
                    } else {
                        (away.y, away.x, side / half.y)
                    };
                    across.max(along + across * (1.0 - flat))
                };
                let guess = from(Vec2::ZERO);
                let near = [ivec2(0, 0), ivec2(-1, 0), ivec2(0, -1), ivec2(-1, -1)].map(|step| guess + step);
                near.into_iter().min_by(|a, b| gauge(a).total_cmp(&gauge(b))).unwrap_or(guess)
            }
        }
    }

    /// The first and last cell of a block that includes every cell whose foot is in an area.
    pub(crate) fn cells_standing_in(&self, area: Area) -> (IVec2, IVec2) {
        let (back, origin) = (self.steps().inverse(), self.foot(IVec2::ZERO));
        let cells = Area::around(area.corners().map(|corner| back * (corner - origin)));
        let slack = i32::from(self.orientation != Orientation::Orthogonal);
        (whole(cells.min) - slack, whole(cells.max) + slack)
    }

    /// Cells with a lower rank are drawn first.
    pub(crate) fn rank(&self, cell: IVec2) -> (i32, i32) {
        match self.orientation {
            Orientation::Isometric { .. } => (cell.x + cell.y, cell.x),
            Orientation::Staggered { columns: true, even, .. } => {
                (cell.y * 2 + i32::from((cell.x & 1 == 0) == even), cell.x)
            }
            _ => {
                let cell = IVec2::select(self.backwards, -cell, cell);
                (cell.y, cell.x)
            }
        }
    }
}

/// Rounds down, and stays far enough inside the range of `i32` to be added to.
fn whole(cell: Vec2) -> IVec2 {
    cell.floor().as_ivec2().clamp(IVec2::splat(-1 << 29), IVec2::splat(1 << 29))
}
