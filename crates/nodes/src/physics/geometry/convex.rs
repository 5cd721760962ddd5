use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2};
use playfield_render::Rect;

use super::{Pose, bounds_of, grown};

/// The most corners that the solver's polygons have.
pub const MAX_CORNERS: usize = 8;

/// Everything within `radius` of a point, a line or a convex polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convex {
    /// Clockwise on the screen.
    points: [Vec2; MAX_CORNERS],
    count: usize,
    pub radius: f32,
}

impl Convex {
    /// `corners` are distinct, clockwise on the screen, and 1 to [`MAX_CORNERS`] in number.
    pub fn new(corners: &[Vec2], radius: f32) -> Self {
        let mut points = [Vec2::ZERO; MAX_CORNERS];
        points[..corners.len()].copy_from_slice(corners);
        Self { points, count: corners.len(), radius }
    }

    pub fn circle(center: Vec2, radius: f32) -> Self {
        Self::new(&[center], radius)
    }

    pub fn points(&self) -> &[Vec2] {
        &self.points[..self.count]
    }

    /// Each side's start and end. A line has two sides, and a point has none.
    pub fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let sides = if self.count > 1 { self.count } else { 0 };
        (0..sides).map(|index| (self.points[index], self.points[(index + 1) % self.count]))
    }

    /// The direction out of each side.
    pub fn normals(&self) -> impl Iterator<Item = Vec2> {
        self.sides().map(|(start, end)| -(end - start).perp().normalize_or(Vec2::Y))
    }

    /// Round parts stay round, and keep their area.
    pub fn transformed(mut self, transform: Affine2) -> Self {
        let (points, stretch) = (&mut self.points[..self.count], transform.matrix2.determinant());
        points.iter_mut().for_each(|point| *point = transform.transform_point2(*point));
        if stretch < 0.0 {
            points.reverse();
        }
        self.radius *= stretch.abs().sqrt();
        self
    }

    pub fn placed(mut self, pose: Pose) -> Self {
        self.points[..self.count].iter_mut().for_each(|point| *point = pose.to_world(*point));
        self
    }

    /// How far it reaches in a direction.
    pub fn reach(&self, direction: Vec2) -> f32 {
        self.points().iter().map(|point| point.dot(direction)).fold(f32::MIN, f32::max) + self.radius
    }

    pub fn bounds(&self) -> Rect {
        grown(bounds_of(self.points().iter().copied()), self.radius)
    }

    pub fn area(&self) -> f32 {
        let first = self.points[0];
        let under = |(start, end): (Vec2, Vec2)| {
            (start - first).perp_dot(end - first) / 2.0 + start.distance(end) * self.radius
        };
        self.sides().map(under).sum::<f32>() + PI * self.radius * self.radius
    }

    /// Points all the way round it, for drawing.
    pub fn rim(&self) -> Vec<Vec2> {
        const STEPS: usize = 32;
        if self.radius == 0.0 {
            return self.points().to_vec();
        }
        let axis = self.normals().next().unwrap_or(Vec2::X);
        let rim_point = |step: usize| {
            let direction = axis.rotate(Vec2::from_angle(TAU * (step as f32 + 0.5) / STEPS as f32));
            let furthest = self.points().iter().max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)));
            furthest.map(|point| point + direction * self.radius)
        };
        (0..STEPS).filter_map(rim_point).collect()
    }
}
