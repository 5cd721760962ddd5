//! The arrows, ring and levers of the Move, Rotate and Scale tools.

use egui::{Color32, Pos2, Rect, Role, Shape, Stroke, StrokeKind};
use glam::Vec2;

use super::handles::REACH;
use super::movers::Movers;
use super::picking::distance_to;
use super::surface::{pos, vec};
use super::tools::Tool;
use super::{View, ink};

/// In points from the pivot.
const ARM: f32 = 64.0;
/// The part of each arm next to the pivot that belongs to neither axis.
const HUB: f32 = 14.0;

/// What of a tool a drag has hold of.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// 0 for x, and 1 for y.
    Axis(usize),
    Whole,
}

/// A tool's handles, in the window's points.
pub struct ToolHandles {
    tool: Tool,
    pivot: Vec2,
    ways: [Vec2; 2],
}

impl ToolHandles {
    pub fn new(view: View<'_>, tool: Tool, movers: &Movers) -> Self {
        let ways = if tool == Tool::Move { Vec2::AXES } else { [movers.axes.x_axis, movers.axes.y_axis] };
        Self { tool, pivot: vec(view.surface.to_screen(movers.pivot)), ways }
    }

    /// Where the handle for both axes is.
    fn whole(&self) -> Vec2 {
        match self.tool {
            Tool::Select | Tool::Move => self.pivot,
            Tool::Rotate => self.pivot + self.ways[0] * ARM,
            Tool::Scale => self.pivot + (self.ways[0] + self.ways[1]) * ARM / 2.0,
        }
    }

    fn arms(&self) -> impl Iterator<Item = (usize, [Vec2; 2])> {
        let count = if matches!(self.tool, Tool::Move | Tool::Scale) { 2 } else { 0 };
        (0..count).map(|axis| (axis, [HUB, ARM].map(|length| self.pivot + self.ways[axis] * length)))
    }

    pub fn at(&self, place: Pos2) -> Option<Part> {
        let is_on_ring = self.tool == Tool::Rotate && (vec(place).distance(self.pivot) - ARM).abs() <= REACH;
        if is_on_ring || vec(place).distance(self.whole()) <= REACH {
            return Some(Part::Whole);
        }
        self.arms().find(|(_, arm)| distance_to(*arm, vec(place)) <= REACH).map(|(axis, _)| Part::Axis(axis))
    }

    pub fn draw(&self, view: View<'_>, lit: Option<Part>) {
        let (painter, pivot, rim) = (&view.surface.painter, pos(self.pivot), Stroke::new(1.0, ink::SHADE));
        let color = |part, usual| if lit == Some(part) { Color32::WHITE } else { usual };
        let square = |at: Vec2| Rect::from_center_size(pos(at), egui::Vec2::splat(9.0));
        for (axis, [start, end]) in self.arms() {
            let (color, way) = (color(Part::Axis(axis), ink::AXES[axis]), self.ways[axis]);
            painter.line_segment([pos(start), pos(end)], (4.0, ink::SHADE));
            painter.line_segment([pos(start), pos(end)], (2.0, color));
            if self.tool == Tool::Move {
                let head = [way * 7.0, (way.perp() - way) * 6.0, (way.perp() + way) * -6.0];
                painter.add(Shape::convex_polygon(head.map(|at| pos(end + at)).into(), color, rim));
            } else {
                painter.rect(square(end), 1.0, color, rim, StrokeKind::Outside);
            }
            ink::name(view, square(end), Role::Button, ["X axis handle", "Y axis handle"][axis]);
        }
        let color = color(Part::Whole, ink::SELECTED);
        if self.tool == Tool::Rotate {
            painter.circle_stroke(pivot, ARM, (4.0, ink::SHADE));
            painter.circle_stroke(pivot, ARM, (2.0, color));
            painter.line_segment([pivot, pos(self.whole())], (1.0, color));
        }
        if matches!(self.tool, Tool::Rotate | Tool::Scale) {
            let rounding = if self.tool == Tool::Rotate { 5.0 } else { 1.0 };
            painter.rect(square(self.whole()), rounding, color, rim, StrokeKind::Outside);
            let name = if self.tool == Tool::Rotate { "Turn handle" } else { "Both axes handle" };
            ink::name(view, square(self.whole()), Role::Button, name);
        }
        painter.circle(pivot, 3.0, ink::SELECTED, (1.5, ink::SHADE));
    }
}
