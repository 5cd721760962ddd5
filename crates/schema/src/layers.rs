use std::fmt;

use crate::{Field, Type, Value};

/// A set of the 64 collision layers, written `all`, `1 3`, or empty for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers(u64);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// Layer 1 alone, which is where bodies are unless they say otherwise.
    pub const FIRST: Self = Self(1);
    /// Every layer.
    pub const ALL: Self = Self(u64::MAX);

    /// The set in which layer `n` is bit `n - 1`.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The reverse of [`Layers::from_bits`].
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether the two share a layer.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Reads `all`, or numbers from 1 to 64 separated by spaces or commas.
    pub fn parse(text: &str) -> Option<Self> {
        if text.trim() == "all" {
            return Some(Self::ALL);
        }
        let mut numbers = text.split([' ', ',', '\t', '\n']).filter(|part| !part.is_empty());
        numbers.try_fold(Self::NONE, |layers, number| {
            let bit = number.parse::<u32>().ok()?.checked_sub(1)?;
            Some(Self(layers.0 | 1u64.checked_shl(bit)?))
        })
    }
}

/// The text form that files use.
impl fmt::Display for Layers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ALL {
            return f.write_str("all");
        }
        let numbers = (0..64).filter(|bit| self.0 >> bit & 1 == 1).map(|bit| (bit + 1).to_string());
        f.write_str(&numbers.collect::<Vec<_>>().join(" "))
    }
}

impl Field for Layers {
    fn ty() -> Type {
        Type::Layers
    }

    fn to_value(&self) -> Value {
        self.to_string().into()
    }

    fn from_value(value: Value) -> Option<Self> {
        Self::parse(value.as_text()?)
    }
}
