//! Anti-aliased shapes, as meshes whose edges fade out over one pixel.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine2, Vec2};
use playfield_schema::Color;

use super::fill_rule;
use crate::{BlendMode, DrawList, Paint, Quad, Rect, Vertex};

const MOST_STEPS_PER_CORNER: f32 = 256.0;

impl DrawList {
    /// Fills a rectangle with rounded corners. A circle is a square whose radius is half its side.
    pub fn fill_rect(
        &mut self,
        transform: Affine2,
        rect: Rect,
        corner_radius: f32,
        color: Color,
        blend: BlendMode,
    ) {
        let Some(shape) = Shape::new(self, transform, rect, corner_radius, color, blend) else { return };
        if shape.is_whole_pixels() {
            let quad = Quad { transform: transform * shape.rect.placement(), source: rect, color };
            return self.quad(shape.paint, quad);
        }

        // A shape thinner than a pixel cannot reach full strength, so it is drawn fainter.
        let (size, fringe) = (shape.rect.size(), shape.fringe);
        let strength = shape.strength(size).element_product();
        let core = Ring { inset: fringe.min(size - fringe), strength: Vec2::splat(strength) };
        shape.join_rings(self, &[Ring::clear(-fringe), core]);

        // Level slices keep the inside to one pass over its rows.
        for step in 1..2 * shape.points_per_corner() {
            let [above, below] = [step - 1, step].map(|point| shape.outline(self, point));
            let [a, b, c, d] = [above, below, below.mirrored(), above.mirrored()];
            shape.patch(self, [a, b, c, d].map(|point| shape.vertex(core, point)));
        }
    }

    /// Draws the border of a rectangle with rounded corners, `width` thick and inside it.
    pub fn stroke_rect(
        &mut self,
        transform: Affine2,
        rect: Rect,
        corner_radius: f32,
        width: f32,
        color: Color,
        blend: BlendMode,
    ) {
        if 2.0 * width >= rect.size().abs().min_element() {
            return self.fill_rect(transform, rect, corner_radius, color, blend);
        }
        let shape = Shape::new(self, transform, rect, corner_radius, color, blend);
        let Some(shape) = shape.filter(|_| width > 0.0) else { return };
        let (fringe, strength) = (shape.fringe, shape.strength(Vec2::splat(width)));
        let rings = [
            Ring::clear(-fringe),
            Ring { inset: fringe.min(width - fringe), strength },
            Ring { inset: fringe.max(width - fringe), strength },
            Ring::clear(width + fringe),
        ];
        shape.join_rings(self, &rings);
    }

    /// Draws a straight line that ends square at its two points.
    pub fn line(
        &mut self,
        transform: Affine2,
        from: Vec2,
        to: Vec2,
        width: f32,
        color: Color,
        blend: BlendMode,
    ) {
        let (along, length) = (to - from).normalize_and_length();
        let rect = Rect::new(Vec2::new(0.0, -width / 2.0), Vec2::new(length, width.max(0.0)));
        self.fill_rect(transform * Affine2::from_cols(along, along.perp(), from), rect, 0.0, color, blend);
    }
}

/// The directions round the last shape's corners, from right to down. The next shape's are often the same.
#[derive(Default)]
pub(super) struct Corner(Vec<Vec2>);

impl Corner {
    fn divide(&mut self, steps: u32) {
        if self.0.len() != steps as usize + 1 {
            let between = (1..steps).map(|step| Vec2::from_angle(FRAC_PI_2 * step as f32 / steps as f32));
            self.0.clear();
            self.0.extend([Vec2::X].into_iter().chain(between).chain([Vec2::Y]));
        }
    }
}

/// A rounded rectangle that may be in sight.
struct Shape {
    transform: Affine2,
    rect: Rect,
    radius: f32,
    /// Half a target pixel in the shape's own units, across its upright and its level sides.
    fringe: Vec2,
    steps_per_corner: u32,
    color: Color,
    paint: Paint<'static>,
}

/// A copy of the outline, moved inwards.
#[derive(Clone, Copy)]
struct Ring {
    inset: Vec2,
    /// The share of the colour that it has, on its upright and its level sides.
    strength: Vec2,
}

impl Ring {
    fn clear(inset: Vec2) -> Self {
        Self { inset, strength: Vec2::ZERO }
    }
}

/// A place on the outline.
#[derive(Clone, Copy)]
struct OutlinePoint {
    /// Which corner it is on: 1 or -1 on each axis.
    corner: Vec2,
    outward: Vec2,
}

impl OutlinePoint {
    fn mirrored(self) -> Self {
        let flip = Vec2::new(-1.0, 1.0);
        Self { corner: self.corner * flip, outward: self.outward * flip }
    }
}

impl Shape {
    fn new(
        list: &mut DrawList,
        transform: Affine2,
        rect: Rect,
        radius: f32,
        color: Color,
        blend: BlendMode,
    ) -> Option<Self> {
        let finite = rect.size().is_finite();
        let rect = Rect::between(rect.min, rect.max);
        let area = rect.transformed(transform);
        let matrix = transform.matrix2;
        let scale = Vec2::new(matrix.x_axis.length(), matrix.y_axis.length());
        let half_pixel = Vec2::new(scale.y, scale.x) / (2.0 * matrix.determinant().abs());
        let in_sight = list.can_show(Rect { min: area.min - 1.0, max: area.max + 1.0 });
        if !(finite && in_sight && half_pixel.is_finite() && rect.size().min_element() > 0.0) {
            return None;
        }

        let (fringe, (blend, color)) = match blend.with_soft_edge(color) {
            Some(soft) => (half_pixel, soft),
            None => (Vec2::ZERO, (blend, color)),
        };
        let radius = radius.max(0.0).min(rect.size().min_element() / 2.0);
        // This many chords stay within a thirteenth of a pixel of the arc.
        let steps = (2.0 * (radius * scale.max_element()).sqrt()).ceil().min(MOST_STEPS_PER_CORNER);
        let (steps_per_corner, paint) = ((steps as u32).max(1), Paint { blend, ..Paint::default() });
        list.corner.divide(steps_per_corner);
        Some(Self { transform, rect, radius, fringe, steps_per_corner, color, paint })
    }

    /// Whether its edges all lie between pixels, where they need no softening.
    fn is_whole_pixels(&self) -> bool {
        let sides = (self.transform * self.rect.placement()).matrix2;
        let area = self.rect.transformed(self.transform);
        self.radius == 0.0
            && fill_rule::is_upright(sides.x_axis, sides.y_axis)
            && [area.min, area.max].iter().all(|corner| corner.abs_diff_eq(corner.round(), 1.0 / 512.0))
    }

    /// The most of a pixel that a strip of this thickness covers, upright and level.
    fn strength(&self, thickness: Vec2) -> Vec2 {
        (thickness / (2.0 * self.fringe)).min(Vec2::ONE)
    }

    fn points_per_corner(&self) -> u32 {
        self.steps_per_corner + 1
    }

    /// Counts clockwise from the right end of the top side.
    fn outline(&self, list: &DrawList, point: u32) -> OutlinePoint {
        let (quarter, step) = (point / self.points_per_corner(), point % self.points_per_corner());
        let turn = list.corner.0[step as usize];
        let side = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][quarter as usize % 4];
        OutlinePoint { corner: side + side.perp(), outward: side.rotate(turn) }
    }

    fn vertex(&self, ring: Ring, point: OutlinePoint) -> Vertex {
        let inset = ring.inset.min(self.rect.size() / 2.0);
        let radius = if self.radius > 0.0 { (self.radius - inset).max(Vec2::ZERO) } else { Vec2::ZERO };
        let corner = Vec2::select(point.corner.cmpgt(Vec2::ZERO), self.rect.max, self.rect.min);
        let position = corner - point.corner * inset + (point.outward - point.corner) * radius;
        let alpha = f32::from(self.color.a) * ring.strength.dot(point.outward * point.outward);
        Vertex {
            position: self.transform.transform_point2(position),
            texel: Vec2::ZERO,
            color: Color { a: (alpha + 0.5) as u8, ..self.color },
        }
    }

    /// Covers the space between each ring and the next.
    fn join_rings<const N: usize>(&self, list: &mut DrawList, rings: &[Ring; N]) {
        let across = |list: &DrawList, point| {
            let point = self.outline(list, point);
            rings.map(|ring| self.vertex(ring, point))
        };
        let mut from = across(list, 0);
        for point in 1..=4 * self.points_per_corner() {
            let to = across(list, point);
            (1..N)
                .for_each(|inner| self.patch(list, [from[inner - 1], to[inner - 1], to[inner], from[inner]]));
            from = to;
        }
    }

    fn patch(&self, list: &mut DrawList, [a, b, c, d]: [Vertex; 4]) {
        list.triangle(self.paint, [a, b, c]);
        list.triangle(self.paint, [a, c, d]);
    }
}
