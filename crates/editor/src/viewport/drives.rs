//! What dragging a handle does to a node's properties.

use std::rc::Rc;

use glam::{Vec2, vec2};
use playfield_render::Rect;
use playfield_schema::{POINTS, Value, format_points};

use super::snap::{Snap, text_of_point, tidy};

#[derive(Clone)]
pub enum Drive {
    /// Moves a side or a corner of a rectangle: each axis of `side` is -1, 0 or 1. The node's place keeps
    /// to `pivot`, from 0 to 1 across the rectangle; with none, the opposite side moves too.
    Side {
        sides: [&'static str; 2],
        rectangle: Rect,
        side: Vec2,
        pivot: Option<Vec2>,
    },
    Spread(&'static str),
    /// The distance along a vector, times that vector's length.
    Along(&'static str, Vec2),
    /// Twice the angle from the x axis.
    Width(&'static str),
    Point([&'static str; 2]),
    /// Moves one of some points, or puts a new one before it.
    Corner {
        points: Rc<[Vec2]>,
        index: usize,
        is_new: bool,
    },
    /// Gives the first points to a form that has too few to edit.
    Begin(&'static [Vec2]),
}

/// What a drag has come to.
#[derive(Default)]
pub struct Outcome {
    pub values: Vec<(&'static str, Value)>,
    /// How far the node must move, in the form's space.
    pub shift: Vec2,
    pub readout: String,
}

impl Drive {
    /// With the handle at a point of the form's space.
    pub fn at(&self, point: Vec2, snap: Snap) -> Outcome {
        let whole = snap.pixels(point);
        match *self {
            Self::Side { sides, rectangle, side, pivot } => {
                resize(sides, rectangle, side, pivot, point, snap)
            }
            Self::Spread(name) => Outcome::of([(name, whole.abs().into())], text_of_point(whole.abs(), ", ")),
            Self::Along(name, way) => Outcome::number(name, snap.whole(point.dot(way)).max(1.0), ""),
            Self::Width(name) => {
                let degrees = snap.degrees(2.0 * point.to_angle().abs().to_degrees());
                Outcome::number(name, degrees.clamp(1.0, 359.0), "°")
            }
            Self::Point([x, y]) => {
                let values = [(x, tidy(whole.x).into()), (y, tidy(whole.y).into())];
                Outcome::of(values, text_of_point(whole, ", "))
            }
            Self::Corner { ref points, index, is_new } => {
                let points = [&points[..index], &[whole], &points[index + usize::from(!is_new)..]].concat();
                Outcome::of([points_value(&points)], text_of_point(whole, ", "))
            }
            Self::Begin(points) => Outcome::of([points_value(points)], String::new()),
        }
    }
}

impl Outcome {
    fn of<const N: usize>(values: [(&'static str, Value); N], readout: String) -> Self {
        Self { values: values.into(), shift: Vec2::ZERO, readout }
    }

    fn number(name: &'static str, number: f32, unit: &str) -> Self {
        Self::of([(name, tidy(number).into())], format!("{name} {}{unit}", tidy(number)))
    }
}

/// As text, so that files have `0,0 16,0` and not one long list.
pub fn points_value(points: &[Vec2]) -> (&'static str, Value) {
    (POINTS, format_points(points.iter().map(|point| point.map(|axis| tidy(axis) as f32))).as_str().into())
}

fn resize(
    sides: [&'static str; 2],
    old: Rect,
    side: Vec2,
    pivot: Option<Vec2>,
    to: Vec2,
    snap: Snap,
) -> Outcome {
    let (mut size, mut outcome) = (old.size(), Outcome::default());
    for axis in (0..2).filter(|&axis| side[axis] != 0.0) {
        let from_middle = (to - old.center())[axis] * side[axis];
        size[axis] = match pivot {
            Some(_) => snap.whole(from_middle + size[axis] / 2.0).max(1.0),
            None => snap.whole(2.0 * from_middle).max(0.0),
        };
        outcome.values.push((sides[axis], tidy(size[axis]).into()));
    }
    // The side that is across from the handle stays where it is.
    let still = (vec2(1.0, 1.0) - side) / 2.0;
    outcome.shift = pivot.map_or(Vec2::ZERO, |pivot| (size - old.size()) * (pivot - still));
    Outcome { readout: text_of_point(size, " × "), ..outcome }
}
