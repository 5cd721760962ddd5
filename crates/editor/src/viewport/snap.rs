//! Where a drag may land.

use egui::Modifiers;
use glam::Vec2;

const ANGLE_STEP: f32 = 15.0;
const SCALE_STEP: f32 = 0.25;
const FINE_STEP: f32 = 0.01;

#[derive(Clone, Copy)]
pub(super) struct Snap {
    /// The size of the grid's cells.
    pub cell: Vec2,
    is_on: bool,
    /// Fractions of pixels and degrees are allowed.
    is_fine: bool,
    pub is_constrained: bool,
}

impl Snap {
    /// Ctrl does the opposite of the toolbar's toggle.
    pub fn new(cell: Vec2, is_on: bool, keys: Modifiers) -> Self {
        Self {
            cell,
            is_on: is_on != keys.command && !keys.alt,
            is_fine: keys.alt,
            is_constrained: keys.shift,
        }
    }

    /// The same, but with fractions of pixels where the grid does not count.
    pub fn finely(self) -> Self {
        Self { is_fine: true, ..self }
    }

    pub fn point(self, point: Vec2) -> Vec2 {
        if self.is_on { (point / self.cell).round() * self.cell } else { self.pixels(point) }
    }

    pub fn pixels(self, point: Vec2) -> Vec2 {
        point.map(|axis| self.whole(axis))
    }

    pub fn whole(self, number: f32) -> f32 {
        nearest(number, if self.is_fine { FINE_STEP } else { 1.0 })
    }

    /// Where something at `start` lands when it is dragged `by`, along an axis if it is held to one.
    pub fn dragged(self, start: Vec2, by: Vec2, axis: Option<Vec2>) -> Vec2 {
        let longer = if by.x.abs() >= by.y.abs() { Vec2::X } else { Vec2::Y };
        let end = self.point(start + by);
        match axis.or(self.is_constrained.then_some(longer)) {
            Some(axis) => Vec2::select(axis.cmpne(Vec2::ZERO), end, start),
            None => end,
        }
    }

    pub fn degrees(self, angle: f32) -> f32 {
        if self.is_on || self.is_constrained { nearest(angle, ANGLE_STEP) } else { self.whole(angle) }
    }

    /// Never zero, from which no drag could bring a node back.
    pub fn scale(self, scale: f32) -> f32 {
        let step = if self.is_on { SCALE_STEP } else { FINE_STEP };
        nearest(scale.abs(), step).max(step).copysign(scale)
    }
}

fn nearest(number: f32, step: f32) -> f32 {
    (number / step).round() * step
}

/// A number without the noise that 32 bits leave in it.
pub(super) fn tidy(number: f32) -> f64 {
    (f64::from(number) * 1e3).round() / 1e3 + 0.0
}

/// A point as files and readouts have it.
pub(super) fn text_of_point(point: Vec2, between: &str) -> String {
    format!("{}{between}{}", tidy(point.x), tidy(point.y))
}
