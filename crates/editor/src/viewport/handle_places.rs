//! Which handles each form has, and where they stand.

use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_render::Rect;
use playfield_schema::Value;

use super::drives::Drive;
use super::forms::{Figure, Form, Hold};
use super::ink;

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
pub struct Handle {
    pub name: String,
    /// The point of the form that it drives, and where it is drawn. Both are in the form's space.
    pub place: Vec2,
    pub shown: Vec2,
    pub drive: Drive,
}

/// `point` is the size of one of the window's points in the form's space.
pub fn handles_of(figure: Figure<'_>, point: Vec2) -> Vec<Handle> {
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
