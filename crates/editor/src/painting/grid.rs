//! Where cells are.

use egui::{Pos2, Rect, Stroke};
use glam::{Affine2, IVec2, Vec2, ivec2};
use playfield_nodes::editing::Block;

use crate::viewport::Surface;

/// No cell is further from the first than this.
const FURTHEST: f32 = (1 << 20) as f32;
/// Cells that are smaller than this in the window get no lines.
const MIN_RULED_SIDE: f32 = 6.0;

/// From columns and rows to some other space: the world, unless it is [seen](Grid::seen_on).
#[derive(Clone, Copy, PartialEq)]
pub struct Grid(pub Affine2);

impl Grid {
    /// Cells of one size in a node's space, with the corner of cell (0, 0) at `origin`.
    pub fn new(node_to_world: Affine2, origin: Vec2, cell_size: Vec2) -> Self {
        Self(node_to_world * Affine2::from_translation(origin) * Affine2::from_scale(cell_size))
    }

    /// The same cells in the window.
    pub fn seen_on(self, surface: &Surface) -> Self {
        Self(surface.transform * self.0)
    }

    /// Whether its cells have any area.
    pub fn is_usable(self) -> bool {
        self.0.inverse().is_finite()
    }

    /// The column and row of a point, with their fractions.
    pub fn place_of(self, point: Vec2) -> Vec2 {
        self.0.inverse().transform_point2(point).clamp(Vec2::splat(-FURTHEST), Vec2::splat(FURTHEST))
    }

    pub fn cell_at(self, point: Pos2) -> IVec2 {
        self.place_of(Vec2::new(point.x, point.y)).floor().as_ivec2()
    }

    pub fn point(self, place: Vec2) -> Vec2 {
        self.0.transform_point2(place)
    }

    /// Clockwise from the top left.
    pub fn corners(self, Block { min, max }: Block) -> [Pos2; 4] {
        [min, ivec2(max.x, min.y), max, ivec2(min.x, max.y)]
            .map(|at| self.point(at.as_vec2()).to_array().into())
    }

    /// The length of a cell's shorter side.
    pub fn side(self) -> f32 {
        self.0.x_axis.length().min(self.0.y_axis.length())
    }

    /// The cells that reach into a rectangle.
    pub fn cells_in(self, rect: Rect) -> Block {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
        corners.map(|corner| only(self.cell_at(corner))).into_iter().reduce(Block::union).unwrap_or_default()
    }

    /// Draws the lines between those cells of a block that are in sight.
    pub fn rule(self, surface: &Surface, block: Block, stroke: Stroke) {
        let seen @ Block { min, max } = block.intersect(self.cells_in(surface.response.rect));
        if self.side() < MIN_RULED_SIDE || seen.is_empty() {
            return;
        }
        let columns = (min.x..=max.x).map(|x| [ivec2(x, min.y), ivec2(x, max.y)]);
        let rows = (min.y..=max.y).map(|y| [ivec2(min.x, y), ivec2(max.x, y)]);
        for ends in columns.chain(rows) {
            surface.painter.line_segment(ends.map(|end| self.point(end.as_vec2()).to_array().into()), stroke);
        }
    }
}

/// The block of one cell.
pub fn only(cell: IVec2) -> Block {
    Block::between(cell, cell)
}

pub fn cell_count(block: Block) -> u64 {
    block.size().as_u64vec2().element_product()
}

/// The cells of a straight line, each touching the one before. Both ends are among them.
pub fn line(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element();
    let stride = (to - from).as_dvec2() / f64::from(steps.max(1));
    (0..=steps).map(move |step| from + (stride * f64::from(step)).round().as_ivec2())
}
