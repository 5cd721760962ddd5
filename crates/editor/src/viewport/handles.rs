//! Showing the handles of one node's form, and dragging them.

use egui::{Color32, CursorIcon, Pos2, Role, StrokeKind};
use glam::{Affine2, Mat2, Vec2, vec2};

use super::drives::{Drive, points_value};
use super::forms::Figure;
use super::handle_places::{Handle, handles_of};
use super::movers::{from_parent, placed};
use super::snap::Snap;
use super::{View, ink};
use crate::model::{Home, NodeKey, Setting, Workspace};

/// A handle is caught from this many points away.
pub const REACH: f32 = 7.0;

/// A node's handles, and how the node was when they were made.
pub struct Handles {
    node: NodeKey,
    all: Vec<Handle>,
    to_world: Affine2,
    layer: Affine2,
    position: Vec2,
    /// From the form's space to that of the node's parent.
    to_parent: Mat2,
    fewest_points: usize,
}

impl Handles {
    /// Those of the selected node, if it is the only one. `zoom` is the window's points for each unit.
    pub fn of_selection(workspace: &Workspace, zoom: f32) -> Option<Self> {
        let (stage, &[key]) = (workspace.stage(), workspace.selection()) else { return None };
        let node = stage.outline().get(key).filter(|row| row.home != Home::Generated)?.node;
        let figure = Figure::of(stage, node)?;
        let [x_axis, y_axis] = [0, 1].map(|axis| figure.to_world.matrix2.col(axis));
        let point = 1.0 / (vec2(x_axis.length(), y_axis.length()) * zoom);
        Some(Self {
            node: key,
            all: handles_of(figure, point),
            to_world: figure.to_world,
            layer: stage.layer_transform(node),
            position: stage.world().tree.transform(node).position,
            to_parent: from_parent(stage, node).try_inverse()? * figure.to_world.matrix2,
            fewest_points: if figure.is_closed() { 3 } else { 2 },
        })
    }

    fn on_screen(&self, view: View<'_>, handle: &Handle) -> Pos2 {
        view.surface.to_screen(self.to_world.transform_point2(handle.shown))
    }

    pub fn at(&self, view: View<'_>, place: Pos2) -> Option<usize> {
        let distances = self.all.iter().map(|handle| self.on_screen(view, handle).distance(place));
        let near = distances.enumerate().filter(|(_, distance)| *distance <= REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    /// Whether even a click on a handle does something.
    pub fn adds_point(&self, index: usize) -> bool {
        matches!(self.all[index].drive, Drive::Corner { is_new: true, .. } | Drive::Begin(_))
    }

    /// What Undo calls a drag of a handle.
    pub fn action(&self, index: usize) -> &'static str {
        match self.all[index].drive {
            _ if self.adds_point(index) => "Add Point",
            Drive::Corner { .. } | Drive::Point(_) => "Move Point",
            _ => "Resize",
        }
    }

    /// The settings for a handle that has been dragged so far in the world, and a readout.
    pub fn dragged(&self, index: usize, by: Vec2, snap: Snap) -> (Vec<Setting>, String) {
        let (handle, to_layer) = (&self.all[index], self.layer.inverse());
        let in_layer = to_layer * self.to_world;
        // The drive rounds, in the form's own pixels.
        let end = snap.finely().dragged(
            in_layer.transform_point2(handle.place),
            to_layer.transform_vector2(by),
            None,
        );
        let outcome = handle.drive.at(in_layer.inverse().transform_point2(end), snap);
        let values = outcome.values.into_iter().map(|(name, value)| Setting::new(self.node, name, value));
        let place = placed(self.node, self.position + self.to_parent * outcome.shift);
        (values.chain(place).collect(), outcome.readout)
    }

    /// Takes away the point that a handle moves. `None` for any other handle.
    pub fn without(&self, index: usize) -> Option<Result<Setting, String>> {
        let Drive::Corner { ref points, index, is_new: false } = self.all[index].drive else { return None };
        if points.len() <= self.fewest_points {
            return Some(Err(format!("It needs at least {} points.", self.fewest_points)));
        }
        let (name, value) = points_value(&[&points[..index], &points[index + 1..]].concat());
        Some(Ok(Setting::new(self.node, name, value)))
    }

    pub fn hint(&self, index: usize) -> Option<&'static str> {
        match self.all[index].drive {
            _ if self.adds_point(index) => Some("Click or drag to add a point"),
            Drive::Corner { .. } => Some("Drag to move, right-click to remove"),
            _ => None,
        }
    }

    pub fn cursor(&self, index: usize) -> CursorIcon {
        let way = match self.all[index].drive {
            Drive::Side { side, .. } => side,
            Drive::Along(_, way) => way,
            _ => return CursorIcon::Crosshair,
        };
        use CursorIcon::*;
        let eighths = (self.to_world.transform_vector2(way).to_angle().to_degrees() / 45.0).round() as i32;
        [ResizeHorizontal, ResizeNwSe, ResizeVertical, ResizeNeSw][eighths.rem_euclid(4) as usize]
    }

    pub fn draw(&self, view: View<'_>, lit: Option<usize>) {
        let painter = &view.surface.painter;
        for (index, handle) in self.all.iter().enumerate() {
            let at = self.on_screen(view, handle);
            if !view.surface.response.rect.contains(at) {
                continue;
            }
            let area = egui::Rect::from_center_size(at, egui::Vec2::splat(7.0));
            let fill = if lit == Some(index) { ink::SELECTED } else { Color32::WHITE };
            if self.adds_point(index) {
                painter.circle_filled(at, 5.5, ink::SHADE);
                painter.hline(area.x_range(), at.y, (1.0, fill));
                painter.vline(at.x, area.y_range(), (1.0, fill));
            } else {
                let rounding = if matches!(handle.drive, Drive::Side { .. }) { 1.0 } else { 4.0 };
                painter.rect(area, rounding, fill, (1.5, ink::SHADE), StrokeKind::Outside);
            }
            ink::name(view, area, Role::Button, &format!("{} handle", handle.name));
        }
    }
}
