//! The geometry that a node's properties describe.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Mat2, Vec2, vec2};
use playfield_render::Rect;
use playfield_schema::{NodeId, Value};
use playfield_world::World;

use super::ink::{self, Line};
use super::kinds;
use super::surface::corners;
use crate::model::Stage;

/// How many lines make half of a circle.
const ARC_SIDES: u8 = 20;

/// A figure, and the names of the properties that give its measures.
#[derive(Clone, Copy)]
pub enum Form {
    /// A rectangle's width and height.
    Sides([&'static str; 2], Hold),
    /// A vector that reaches from a rectangle's middle to its corner.
    Spread(&'static str),
    Radius(&'static str),
    Capsule {
        radius: &'static str,
        height: &'static str,
    },
    Cone {
        radius: &'static str,
        angle: &'static str,
    },
    /// Along x.
    Length(&'static str),
    /// What to call it, and its x and y.
    Point(&'static str, [&'static str; 2]),
    /// Through `points`.
    Points {
        is_closed: bool,
    },
}

/// Where a node's place is in its rectangle.
#[derive(Clone, Copy, PartialEq)]
pub enum Hold {
    Middle,
    Corner,
    /// As a control's `anchor` says.
    Anchor,
    /// In the middle, where it stays: opposite sides move together.
    Mirrored,
}

/// What of a node's transform a form follows, besides its place.
#[derive(Clone, Copy)]
pub enum Space {
    Own,
    /// Its own, but a circle stays round.
    Round,
    /// Its angle alone.
    Turned,
    Upright,
    /// Upright, in the game's pixels.
    Screen,
}

/// One node's form.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub world: &'a World,
    pub node: NodeId,
    pub form: Form,
    /// From the form's space to the world as the viewport shows it.
    pub to_world: Affine2,
}

impl<'a> Figure<'a> {
    pub fn of(stage: &'a Stage, node: NodeId) -> Option<Self> {
        let world = stage.world();
        let (space, form) = kinds::form_of(world, node)?;
        let (own, layer) = (world.tree.world_transform(node), stage.layer_transform(node));
        let along = own.matrix2.x_axis.normalize_or(Vec2::X);
        let turn = Mat2::from_cols(along, along.perp());
        let matrix2 = match space {
            Space::Own => layer.matrix2 * own.matrix2,
            Space::Round => layer.matrix2 * turn * own.matrix2.determinant().abs().sqrt(),
            Space::Turned => layer.matrix2 * turn,
            Space::Upright => layer.matrix2,
            Space::Screen => world.scene().view().matrix2.inverse(),
        };
        let to_world = Affine2 { matrix2, translation: layer.transform_point2(own.translation) };
        to_world.inverse().is_finite().then_some(Self { world, node, form, to_world })
    }

    pub fn value(self, property: &str) -> Value {
        self.world.get(self.node, property).unwrap_or_default()
    }

    pub fn number(self, property: &str) -> f32 {
        self.value(property).as_number().unwrap_or_default() as f32
    }

    pub fn pair(self, properties: [&str; 2]) -> Vec2 {
        properties.map(|property| self.number(property)).into()
    }

    pub fn vector(self, property: &str) -> Vec2 {
        if let Value::Vector(vector) = self.value(property) { vector } else { Vec2::ZERO }
    }

    pub fn points(self) -> Vec<Vec2> {
        let Value::List(numbers) = self.value("points") else { return Vec::new() };
        let number = |value: &Value| value.as_number().unwrap_or_default() as f32;
        numbers.as_chunks().0.iter().map(|[x, y]| vec2(number(x), number(y))).collect()
    }

    pub fn rectangle(self, sides: [&str; 2], hold: Hold) -> Rect {
        match hold {
            Hold::Middle | Hold::Mirrored => Rect::new(self.pair(sides) / -2.0, self.pair(sides)),
            Hold::Corner => Rect::new(Vec2::ZERO, self.pair(sides)),
            // A control's width and height are 0 until they are given.
            Hold::Anchor => Rect::new(Vec2::ZERO, self.vector("size")),
        }
    }

    pub fn is_closed(self) -> bool {
        !matches!(self.form, Form::Length(_) | Form::Point(..) | Form::Points { is_closed: false })
    }

    /// In the world.
    pub fn outline(self) -> Vec<Line> {
        let points: Vec<Vec2> = match self.form {
            Form::Sides(sides, hold) => corners(self.rectangle(sides, hold)).into(),
            Form::Spread(spread) => corners(Rect::between(-self.vector(spread), self.vector(spread))).into(),
            Form::Radius(radius) => capsule(self.number(radius), 0.0),
            Form::Capsule { radius, height } => capsule(self.number(radius), self.number(height)),
            Form::Cone { radius, angle } => {
                let width = self.number(angle).to_radians().min(TAU);
                arc(self.number(radius), -width / 2.0, width).chain([Vec2::ZERO]).collect()
            }
            Form::Length(length) => vec![Vec2::ZERO, Vec2::X * self.number(length)],
            Form::Point(_, axes) => vec![Vec2::ZERO, self.pair(axes)],
            Form::Points { .. } => self.points(),
        };
        let in_world = |line: Line| line.map(|end| self.to_world.transform_point2(end));
        ink::path(&points, self.is_closed()).map(in_world).collect()
    }
}

fn arc(radius: f32, start: f32, width: f32) -> impl Iterator<Item = Vec2> {
    let angle = move |side| start + width * f32::from(side) / f32::from(ARC_SIDES);
    (0..=ARC_SIDES).map(move |side| Vec2::from_angle(angle(side)) * radius)
}

fn capsule(radius: f32, height: f32) -> Vec<Vec2> {
    let end = Vec2::Y * (height / 2.0 - radius).max(0.0);
    arc(radius, 0.0, PI).map(|at| at + end).chain(arc(radius, PI, PI).map(|at| at - end)).collect()
}
