//! The handles of one node's form.

use std::rc::Rc;

use egui::{Color32, CursorIcon, Pos2, Role, StrokeKind};
use glam::{Affine2, Mat2, Vec2, vec2};
use playfield_render::Rect;
use playfield_schema::Value;

use super::drives::{Drive, points_value};
use super::forms::{Figure, Form, Hold};
use super::movers::{from_parent, placed};
use super::snap::Snap;
use super::{View, ink};
use crate::model::{Home, NodeKey, Setting, Workspace};

/// A handle is caught from this many points away.
pub const REACH: f32 = 7.0;
/// Handles keep this many points from a form's middle, so that a small one can still be moved.
const CLEARANCE: f32 = 13.0;
/// Only an edge of this many points has room for a handle half way along.
const ROOMY: f32 = 30.0;
const FIRST_POLYGON: &[Vec2] = &[vec2(0.0, -16.0), vec2(16.0, 16.0), vec2(-16.0, 16.0)];
const FIRST_LINE: &[Vec2] = &[Vec2::ZERO, vec2(32.0, 0.0)];
const ALL_SIDES: Rect = Rect { min: Vec2::NEG_ONE, max: Vec2::ONE };
const SIDE_NAMES: [[&str; 3]; 3] = [
    ["Top left corner", "Top side", "Top right corner"],
    ["Left side", "", "Right side"],
    ["Bottom left corner", "Bottom side", "Bottom right corner"],
];

#[derive(Clone)]
struct Handle {
    name: String,
    /// The point of the form that it drives, and where it is drawn. Both are in the form's space.
    place: Vec2,
    shown: Vec2,
    drive: Drive,
}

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

/// `point` is the size of one of the window's points in the form's space.
fn handles_of(figure: Figure<'_>, point: Vec2) -> Vec<Handle> {
    let clear = point * CLEARANCE;
    let outward = |name: &str, place: Vec2, way: Vec2, drive| Handle {
        name: name.into(),
        place,
        shown: place.abs().max(clear) * way,
        drive,
    };
    let along = |name, property, way: Vec2, times: f32| {
        outward(name, way * figure.number(property) / times, way, Drive::Along(property, way * times))
    };
    match figure.form {
        Form::Sides(sides, hold) => side_handles(figure, sides, hold, point),
        Form::Spread(spread) => {
            vec![outward("Spread", figure.vector(spread), Vec2::ONE, Drive::Spread(spread))]
        }
        Form::Radius(radius) => vec![along("Radius", radius, Vec2::X, 1.0)],
        Form::Length(length) => vec![along("Length", length, Vec2::X, 1.0)],
        Form::Capsule { radius, height } => {
            vec![along("Radius", radius, Vec2::X, 1.0), along("Height", height, Vec2::NEG_Y, 2.0)]
        }
        Form::Cone { radius, angle } => {
            let rim = Vec2::from_angle(figure.number(angle).to_radians() / 2.0) * figure.number(radius);
            vec![along("Radius", radius, Vec2::X, 1.0), Handle::at("Cone".into(), rim, Drive::Width(angle))]
        }
        Form::Point(name, axes) => vec![Handle::at(name.into(), figure.pair(axes), Drive::Point(axes))],
        Form::Points { is_closed } => point_handles(figure.points().into(), is_closed, point),
    }
}

impl Handle {
    fn at(name: String, place: Vec2, drive: Drive) -> Self {
        Self { name, place, shown: place, drive }
    }
}

fn side_handles(figure: Figure<'_>, sides: [&'static str; 2], hold: Hold, point: Vec2) -> Vec<Handle> {
    let rectangle = figure.rectangle(sides, hold);
    let (pivot, free) = match hold {
        Hold::Middle => (Some(Vec2::splat(0.5)), ALL_SIDES),
        Hold::Corner => (Some(Vec2::ZERO), ALL_SIDES),
        Hold::Mirrored => (None, ALL_SIDES),
        Hold::Anchor => anchoring(figure),
    };
    let half = rectangle.size() / 2.0;
    let all = (0..9).map(|at| (SIDE_NAMES[at / 3][at % 3], vec2((at % 3) as f32, (at / 3) as f32) - 1.0));
    let is_wanted = |(name, side): &(&str, Vec2)| !name.is_empty() && side.clamp(free.min, free.max) == *side;
    let handle = |(name, side): (&str, Vec2)| Handle {
        name: name.into(),
        place: rectangle.center() + side * half,
        shown: rectangle.center() + side * half.max(point * CLEARANCE),
        drive: Drive::Side { sides, rectangle, side, pivot },
    };
    all.filter(is_wanted).map(handle).collect()
}

/// A control's pivot, and the range of the sides that can be dragged.
fn anchoring(control: Figure<'_>) -> (Option<Vec2>, Rect) {
    let (world, anchor) = (control.world, control.value("anchor").to_string());
    let parent = world.tree.parent(control.node);
    let layout = parent.and_then(|parent| world.get(parent, "layout").ok());
    if layout.is_some_and(|layout| layout != Value::from("None")) {
        return (Some(Vec2::ZERO), Rect { min: Vec2::ZERO, ..ALL_SIDES });
    }
    let has = |word| f32::from(anchor.contains(word));
    let pivot = (vec2(has("Right") - has("Left"), has("Bottom") - has("Top")) + 1.0) / 2.0;
    let free = 1.0 - vec2(has("Wide"), has("Tall")) - has("Full");
    (Some(pivot), Rect { min: -free, max: free })
}

fn point_handles(points: Rc<[Vec2]>, is_closed: bool, point: Vec2) -> Vec<Handle> {
    let &[.., before_last, last] = &points[..] else {
        let first = Drive::Begin(if is_closed { FIRST_POLYGON } else { FIRST_LINE });
        return vec![Handle::at("First points".into(), Vec2::X * point * 2.0 * CLEARANCE, first)];
    };
    let handle = |name, place, index, is_new| {
        Handle::at(name, place, Drive::Corner { points: points.clone(), index, is_new })
    };
    let corners =
        points.iter().zip(0..).map(|(&at, index)| handle(format!("Point {}", index + 1), at, index, false));
    let edges = ink::path(&points, is_closed).zip(1..);
    let middles = edges
        .filter(|([from, to], _)| ((*to - *from) / point).length() >= ROOMY)
        .map(|([from, to], index)| handle(format!("Edge {index}"), from.midpoint(to), index, true));
    let beyond = last + ((last - before_last) / point).normalize_or(Vec2::X) * point * 2.0 * CLEARANCE;
    let next = (!is_closed).then(|| handle("Next point".into(), beyond, points.len(), true));
    corners.chain(middles).chain(next).collect()
}
