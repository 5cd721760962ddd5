//! A hash that recordings hold. It is written out here because it must never change, on any platform.

use playfield_schema::{NodeId, Value};

use crate::World;

/// The hash of what has been added so far. It tells accidents apart, and is no defence against forgery.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    /// Adds another digest, in order.
    #[inline]
    pub fn then(self, other: Self) -> Self {
        let mixed = (self.0.rotate_left(23) ^ other.0).wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ mixed >> 31)
    }

    /// Adds another digest, where order does not matter.
    #[inline]
    pub fn beside(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    /// Adds true or false.
    #[inline]
    pub fn flag(self, flag: bool) -> Self {
        self.then(Self(1 + u64::from(flag)))
    }

    /// Adds a number. Processors differ in the NaNs and the zeros that they make, so those are alike.
    #[inline]
    pub fn number(self, number: f64) -> Self {
        self.then(Self(if number.is_nan() { u64::MAX } else { (number + 0.0).to_bits() }))
    }

    /// Adds text, or any bytes.
    pub fn bytes(self, bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks();
        let digest = words.iter().fold(self, |digest, word| digest.then(Self(u64::from_le_bytes(*word))));
        digest.then(Self(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte))))
    }

    /// Adds a node by its name, since its id is the engine's own affair.
    pub fn node(self, world: &World, node: NodeId) -> Self {
        if world.tree.is_alive(node) { self.bytes(world.tree.common(node).name.as_bytes()) } else { self }
    }

    /// Adds any value.
    pub fn value(self, world: &World, value: &Value) -> Self {
        match value {
            Value::Nil => self.then(Self::default()),
            Value::Bool(flag) => self.flag(*flag),
            Value::Number(number) => self.number(*number),
            Value::Text(text) => self.bytes(text.as_bytes()),
            Value::Vector(vector) => self.number(vector.x.into()).number(vector.y.into()),
            Value::Color(color) => self.bytes(&[color.r, color.g, color.b, color.a]),
            Value::Node(node) => self.node(world, *node),
            Value::List(items) => items.iter().fold(self, |digest, item| digest.value(world, item)),
            Value::Map(entries) => entries.iter().fold(self, |digest, (name, item)| {
                digest.beside(Self::default().bytes(name.as_bytes()).value(world, item))
            }),
        }
    }
}
