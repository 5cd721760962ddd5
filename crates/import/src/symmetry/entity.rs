//! A block's values, with the types that their keys give them.

use std::cell::RefCell;

use glam::{Quat, Vec3};
use playfield_document::{Code, Report};
use playfield_levels::symmetry::Block;
use playfield_schema::Color;

use super::space::{Bounds, Pose};

/// No number is taken to be larger, so that none of their products overflows.
const MAX_NUMBER: f32 = 100_000.0;

/// What sort of thing an `Entity` block is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Plain,
    Camera,
    Light,
    Mesh,
    Sound,
    Enemy,
    Trigger,
    Door,
    Pickup,
}

/// Bits of `flags`.
pub(super) const ACTIVE: u32 = 1;
pub(super) const NOT_DRAWN: u32 = 32;
pub(super) const NO_COLLISION: u32 = 128;

/// A block, and where its mistakes go.
#[derive(Clone, Copy)]
pub(super) struct Entity<'a> {
    pub block: Block<'a>,
    pub report: &'a RefCell<Report>,
}

impl<'a> Entity<'a> {
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.block.get(key).map(str::trim)
    }

    pub fn flag(self, key: &str) -> bool {
        self.text(key) == Some("true")
    }

    fn numbers<const N: usize>(self, key: &str) -> Option<[f32; N]> {
        let mut report = self.report.borrow_mut();
        let numbers: [f32; N] = report.ok(self.block.numbers(key))??;
        if numbers.iter().any(|number| number.abs() > MAX_NUMBER) {
            report.add(self.block.problem(
                key,
                Code::BadValue,
                format!("{key} is kept within {MAX_NUMBER} of 0"),
            ));
        }
        Some(numbers.map(|number| number.clamp(-MAX_NUMBER, MAX_NUMBER)))
    }

    pub fn number(self, key: &str, default: f32) -> f32 {
        self.numbers(key).map_or(default, |[number]| number)
    }

    pub fn vector(self, key: &str, default: Vec3) -> Vec3 {
        self.numbers(key).map_or(default, Vec3::from)
    }

    /// A colour's red, green and blue, times `brightness`.
    pub fn color(self, key: &str, brightness: f32) -> Option<Color> {
        let [r, g, b] = self.numbers(key)?.map(|channel| (channel * brightness * 255.0).round() as u8);
        Some(Color { r, g, b, a: u8::MAX })
    }

    pub fn has_flag(self, bit: u32) -> bool {
        self.number("flags", ACTIVE as f32) as u32 & bit != 0
    }

    /// `None` for the types that the game itself drops.
    pub fn sort(self) -> Option<Sort> {
        use Sort::*;
        match self.number("type", 0.0) as usize {
            1 => Some(Plain),
            number => [Camera, Light, Mesh, Sound, Enemy, Trigger, Door, Pickup]
                .get(number.checked_sub(4)?)
                .copied(),
        }
    }

    pub fn pose(self) -> Pose {
        let rotation = self.numbers("rotation").and_then(|parts| glam::Vec4::from(parts).try_normalize());
        Pose {
            position: self.vector("position", Vec3::ZERO),
            rotation: rotation.map_or(Quat::IDENTITY, Quat::from_vec4),
            scale: self.vector("scale", Vec3::ONE),
        }
    }

    pub fn bounds(self, default: Bounds) -> Bounds {
        Bounds {
            min: self.vector("bounding_box_min", default.min),
            max: self.vector("bounding_box_max", default.max),
        }
    }

    /// Its name and line, for the list of what was not carried over.
    pub fn described(self) -> String {
        format!("{:?} on line {}", self.text("name").unwrap_or(self.block.word()), self.block.line())
    }
}
