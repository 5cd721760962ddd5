use egui::{Painter, Pos2, Response, Sense, Ui};
use glam::{Affine2, Vec2};
use playfield_render::Rect;

/// The viewport's area in one frame, for a tool to read the pointer from and to draw on.
pub struct Surface {
    pub response: Response,
    pub painter: Painter,
    /// From the world to the window's points.
    pub transform: Affine2,
}

impl Surface {
    pub fn to_screen(&self, point: Vec2) -> Pos2 {
        pos(self.transform.transform_point2(point))
    }

    pub fn to_world(&self, point: Pos2) -> Vec2 {
        self.transform.inverse().transform_point2(vec(point))
    }

    /// Where the pointer is in the world, while it is over the viewport or dragging from it.
    pub fn pointer(&self) -> Option<Vec2> {
        self.response.interact_pointer_pos().or(self.response.hover_pos()).map(|point| self.to_world(point))
    }

    /// The window's points for each unit of the world.
    pub fn zoom(&self) -> f32 {
        self.transform.matrix2.x_axis.x
    }

    /// The part of the world that is in sight.
    pub fn shown(&self) -> Rect {
        area_of(self.response.rect).transformed(self.transform.inverse())
    }

    /// From the world to the display's pixels.
    pub(super) fn to_pixels(&self) -> Affine2 {
        Affine2::from_scale(Vec2::splat(self.painter.pixels_per_point())) * self.transform
    }

    /// Makes it seem that the pointer is elsewhere, so that no tool takes a pan for a stroke.
    pub(super) fn ignore_pointer(&mut self, ui: &Ui) {
        let Response { id, rect, .. } = self.response;
        let nowhere = egui::Rect::from_min_size(egui::pos2(-1e4, -1e4), egui::Vec2::ZERO);
        self.response = ui.interact(nowhere, id.with("unused"), Sense::hover()).with_new_rect(rect);
    }
}

pub(super) fn pos(point: Vec2) -> Pos2 {
    Pos2::new(point.x, point.y)
}

pub(super) fn vec(point: Pos2) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub(super) fn area_of(rect: egui::Rect) -> Rect {
    Rect { min: vec(rect.min), max: vec(rect.max) }
}

/// Clockwise from the top left.
pub(super) fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, min.with_x(max.x), max, min.with_y(max.y)]
}

pub(super) fn grown(Rect { min, max }: Rect, by: Vec2) -> Rect {
    Rect { min: min - by, max: max + by }
}

pub(super) fn union(a: Rect, b: Rect) -> Rect {
    Rect { min: a.min.min(b.min), max: a.max.max(b.max) }
}

pub(super) fn encloses(outer: Rect, inner: Rect) -> bool {
    union(outer, inner) == outer
}

pub(super) fn box_round(points: impl IntoIterator<Item = Vec2>) -> Option<Rect> {
    points.into_iter().filter(|point| point.is_finite()).map(|at| Rect { min: at, max: at }).reduce(union)
}
