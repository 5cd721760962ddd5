use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use glam::{Affine2, Vec2};
use playfield_document::Spot;
use playfield_schema::{Color, Text};

use super::{Area, Fields, Patch};

/// An LDtk entity or a Tiled object.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Entity {
    /// What references call it.
    pub id: Text,
    /// What sort of thing it is: its LDtk identifier, or its Tiled class.
    pub class: Text,
    /// Its own name, which only Tiled gives.
    pub name: Text,
    /// Where its origin is in its layer.
    pub position: Vec2,
    /// Degrees clockwise about its origin.
    pub rotation: f32,
    /// Its box, measured from its origin.
    pub bounds: Area,
    /// Its outline.
    pub shape: Shape,
    /// Whether it is shown.
    pub visible: bool,
    /// Multiplies the colours of its art.
    pub tint: Color,
    /// The colour that its editor marks it with, if it says.
    pub color: Option<Color>,
    /// The tiles that show it, measured from its origin.
    pub art: Vec<Patch>,
    /// The text that it shows.
    pub caption: Option<Arc<Caption>>,
    /// Its LDtk tags.
    pub tags: Vec<Text>,
    /// Its custom fields.
    pub fields: Fields,
    /// Where it is written, unless its file is binary.
    pub spot: Option<Spot>,
}

impl Entity {
    /// From its own space to its layer's.
    pub fn placement(&self) -> Affine2 {
        Affine2::from_angle_translation(self.rotation.to_radians(), self.position)
    }

    /// Its class, or its name if it has no class: what rules and scripts are chosen by.
    pub fn label(&self) -> &Text {
        if self.class.is_empty() { &self.name } else { &self.class }
    }
}

/// An entity's outline. Points are measured from its origin.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// Its box.
    #[default]
    Rectangle,
    /// The ellipse that fits its box.
    Ellipse,
    /// Its box with round ends.
    Capsule,
    /// Its origin alone.
    Point,
    /// A closed outline.
    Polygon(Arc<[Vec2]>),
    /// An open line.
    Path(Arc<[Vec2]>),
}

impl Shape {
    /// What scripts call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rectangle => "Rectangle",
            Self::Ellipse => "Ellipse",
            Self::Capsule => "Capsule",
            Self::Point => "Point",
            Self::Polygon(_) => "Polygon",
            Self::Path(_) => "Path",
        }
    }

    /// Its corners, given its box. A curve becomes short straight sides.
    pub fn points(&self, bounds: Area) -> Vec<Vec2> {
        const SIDES_OF_A_QUARTER: u8 = 4;
        let radii = match self {
            Self::Rectangle => return bounds.corners().into(),
            Self::Point => return vec![Vec2::ZERO],
            Self::Polygon(points) | Self::Path(points) => return points.to_vec(),
            Self::Ellipse => bounds.size() / 2.0,
            Self::Capsule => Vec2::splat(bounds.size().min_element() / 2.0),
        };
        let centers = Area { min: bounds.min + radii, max: bounds.max - radii }.corners();
        let arc = |(center, start): (Vec2, Vec2)| {
            (0..=SIDES_OF_A_QUARTER).map(move |side| {
                let angle = FRAC_PI_2 * f32::from(side) / f32::from(SIDES_OF_A_QUARTER);
                center + start.rotate(Vec2::from_angle(angle)) * radii
            })
        };
        let starts = [Vec2::NEG_X, Vec2::NEG_Y, Vec2::X, Vec2::Y];
        let mut points: Vec<_> = centers.into_iter().zip(starts).flat_map(arc).collect();
        let is_same = |a: &Vec2, b: &Vec2| a.abs_diff_eq(*b, 0.001);
        points.dedup_by(|a, b| is_same(a, b));
        if points.len() > 1 && is_same(&points[0], &points[points.len() - 1]) {
            points.pop();
        }
        points
    }
}

/// Text in an entity's box.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Caption {
    /// The text.
    pub text: Text,
    /// Pixels to the em.
    pub size: f32,
    /// Its colour.
    pub color: Color,
    /// Where it sits in the box, from 0 for the left or top to 1 for the right or bottom.
    pub align: Vec2,
    /// Whether lines break to fit the box.
    pub wrap: bool,
}
