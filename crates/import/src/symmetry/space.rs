//! Symmetry's three dimensions, seen from above: its x stays x, its z becomes y, and its y is height.

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3, Vec3Swizzles};

use crate::xml::Xml;

/// Pixels for each of Symmetry's units.
pub(super) const PIXELS: f32 = 16.0;

/// Where an entity is, relative to its parent.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

/// An upright box.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const UNIT: Self = Self::reaching(Vec3::splat(0.5));

    pub const fn reaching(max: Vec3) -> Self {
        Self { min: Vec3::new(-max.x, -max.y, -max.z), max }
    }

    /// The smallest box that holds this one after a transform.
    pub fn transformed(self, transform: Affine3A) -> Self {
        let middle = transform.transform_point3((self.min + self.max) / 2.0);
        let reach = Mat3::from(transform.matrix3).abs() * (self.max - self.min).abs() / 2.0;
        Self { min: middle - reach, max: middle + reach }
    }
}

impl Pose {
    pub const NONE: Self = Self { position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: Vec3::ONE };

    pub fn to_affine(self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }

    /// Radians clockwise, seen from above.
    fn heading(self) -> f32 {
        let (right, back) = ((self.rotation * Vec3::X).xz(), (self.rotation * Vec3::Z).xz());
        // Rolled onto its side, its right points up and shows no heading.
        let along = if right.length_squared() > 0.01 { right } else { -back.perp() };
        libm::atan2f(along.y, along.x)
    }

    /// Whether it leans, which a node cannot.
    pub fn is_tilted(self) -> bool {
        (self.rotation * Vec3::Y).y < 0.999
    }

    /// The way that it looks, on the ground. It is short for one that looks up or down.
    pub fn forward(self) -> Vec2 {
        (self.rotation * Vec3::NEG_Z).xz()
    }

    /// Gives a node this place, heading and scale.
    pub fn place(self, node: Xml) -> Xml {
        let [x, y] = (self.position.xz() * PIXELS).to_array().map(rounded);
        node.at(Vec2::new(x, y))
            .unless("rotation", degrees(self.heading()), 0.0)
            .unless("scaleX", rounded(self.scale.x), 1.0)
            .unless("scaleY", rounded(self.scale.z), 1.0)
    }

    /// The middle and size of the ground under a box, in the pixels of a node that [`Pose::place`] placed.
    pub fn footprint(self, bounds: Bounds) -> (Vec2, Vec2) {
        let lean = if self.is_tilted() {
            Quat::from_rotation_y(self.heading()) * self.rotation
        } else {
            Quat::IDENTITY
        };
        let Bounds { min, max } =
            bounds.transformed(Self { position: Vec3::ZERO, rotation: lean, ..self }.to_affine());
        let unscaled = |point: Vec3| {
            let point = point.xz() / self.scale.xz() * PIXELS;
            if point.is_finite() { point.map(rounded) } else { Vec2::ZERO }
        };
        (unscaled((min + max) / 2.0), unscaled(max - min).abs())
    }
}

/// To the three decimals that the files have, and never -0.
pub(super) fn rounded(number: f32) -> f32 {
    ((f64::from(number) * 1000.0).round() / 1000.0) as f32 + 0.0
}

/// The files' quaternions are only good to a tenth of a degree.
pub(super) fn degrees(radians: f32) -> f32 {
    (radians.to_degrees() * 10.0).round() / 10.0 + 0.0
}
