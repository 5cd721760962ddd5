//! A drag in the viewport, from its start to its end.

use std::rc::Rc;

use egui::{Align2, StrokeKind, vec2};
use glam::Vec2;
use playfield_render::Rect;
use playfield_schema::Value;

use super::handles::Handles;
use super::movers::Movers;
use super::sight::Sight;
use super::snap::tidy;
use super::tool_handles::Part;
use super::tools::Tool;
use super::{View, ink, picking};
use crate::Requests;
use crate::model::{Setting, Workspace};

/// A scaling drag that starts fewer points from the pivot acts as if it had started this far away.
const SHORTEST_LEVER: f32 = 32.0;

/// Each holds its nodes as they were at its start.
pub enum Drag {
    Box {
        is_adding: bool,
    },
    Handle(Rc<Handles>, usize),
    Move(Rc<Movers>, Part),
    /// With the degrees so far, which may be more than a turn.
    Rotate(Rc<Movers>, f32),
    Scale(Rc<Movers>, Part),
}

impl Drag {
    pub fn of(tool: Tool, movers: Rc<Movers>, part: Part) -> Self {
        match tool {
            Tool::Select | Tool::Move => Self::Move(movers, part),
            Tool::Rotate => Self::Rotate(movers, 0.0),
            Tool::Scale => Self::Scale(movers, part),
        }
    }

    /// Shows it as it is between two points of the world.
    pub fn follow(&mut self, view: View<'_>, start: Vec2, end: Vec2, out: &mut Requests) {
        let View { surface, snap, .. } = view;
        let (name, (settings, readout)) = match self {
            Self::Box { .. } => {
                let area = egui::Rect::from_two_pos(surface.to_screen(start), surface.to_screen(end));
                let fill = ink::HOVERED.gamma_multiply(0.15);
                surface.painter.rect(area, 0.0, fill, (1.0, ink::HOVERED), StrokeKind::Inside);
                return;
            }
            Self::Handle(handles, index) => {
                (handles.action(*index), handles.dragged(*index, end - start, snap))
            }
            Self::Move(movers, Part::Whole) => ("Move", movers.dragged(end - start, None, snap)),
            Self::Move(movers, Part::Axis(axis)) => {
                ("Move", movers.dragged(end - start, Some(Vec2::AXES[*axis]), snap))
            }
            Self::Rotate(movers, degrees) => {
                let swept =
                    ((end - movers.pivot).to_angle() - (start - movers.pivot).to_angle()).to_degrees();
                *degrees = swept + 360.0 * ((*degrees - swept) / 360.0).round();
                surface
                    .painter
                    .line_segment([movers.pivot, end].map(|at| surface.to_screen(at)), (1.0, ink::SELECTED));
                ("Rotate", movers.turned(*degrees, snap))
            }
            Self::Scale(movers, part) => {
                let [from, to] =
                    [start, end].map(|at| movers.axes.inverse() * (at - movers.pivot) * surface.zoom());
                ("Scale", movers.scaled(scale_factor(from, to, *part, snap.is_constrained), snap))
            }
        };
        set_changed(name, settings, view.workspace, out);
        if !readout.is_empty() {
            ink::badge(view, surface.to_screen(end) + vec2(16.0, 16.0), Align2::LEFT_TOP, &readout);
        }
    }

    pub fn finish(&self, view: View<'_>, start: Vec2, end: Vec2, sight: &mut Sight, out: &mut Requests) {
        if let Self::Box { is_adding } = *self {
            let kept = if is_adding { view.workspace.selection() } else { &[] };
            out.select(kept.iter().copied().chain(picking::inside(view, sight, Rect::between(start, end))));
        }
    }
}

/// `from` and `to` are in points from the pivot, along the axes of the scaling.
fn scale_factor(from: Vec2, to: Vec2, part: Part, is_even: bool) -> Vec2 {
    let way = match part {
        Part::Axis(axis) => Vec2::AXES[axis],
        Part::Whole => from.normalize_or(Vec2::X),
    };
    let factor = 1.0 + (to - from).dot(way) / from.dot(way).max(SHORTEST_LEVER);
    if part == Part::Whole || is_even { Vec2::splat(factor) } else { Vec2::ONE + way * (factor - 1.0) }
}

/// Asks only for the settings that the stage does not have, so that no other attribute is written.
pub fn set_changed(name: &str, mut settings: Vec<Setting>, workspace: &Workspace, out: &mut Requests) {
    settings.retain(|Setting { node, property, value }| {
        let now =
            workspace.outline().get(*node).and_then(|row| workspace.world().get(row.node, property).ok());
        match (now, value) {
            (Some(Value::Number(now)), Value::Number(next)) => {
                next.is_finite() && tidy(now as f32) != tidy(*next as f32)
            }
            (Some(now @ Value::List(_)), Value::Text(next)) => now.to_string() != next.replace(' ', ","),
            (now, next) => now.is_some_and(|now| now != *next),
        }
    });
    if !settings.is_empty() {
        out.set(name, settings);
    }
}
