use std::fmt;

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is clear, 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Opaque white, which leaves a picture unchanged when it is the tint.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Fully clear.
    pub const CLEAR: Self = Self::rgba(0, 0, 0, 0);

    /// A colour from its four channels.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgba(r, g, b, 255)
    }

    /// Reads `#rrggbb` or `#rrggbbaa`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let number = u32::from_str_radix(digits, 16).ok()?;
        let [r, g, b, a] = number.to_be_bytes();
        match digits.len() {
            6 => Some(Self::hex(number)),
            8 => Some(Self::rgba(r, g, b, a)),
            _ => None,
        }
    }

    /// Multiplies channel by channel, as nested tints do.
    #[inline]
    pub fn times(self, other: Self) -> Self {
        if other == Self::WHITE {
            return self;
        }
        let mul = |x: u8, y: u8| ((u32::from(x) * u32::from(y) + 127) / 255) as u8;
        Self::rgba(mul(self.r, other.r), mul(self.g, other.g), mul(self.b, other.b), mul(self.a, other.a))
    }
}

impl Default for Color {
    fn default() -> Self {
        Self::WHITE
    }
}

/// `#rrggbb`, or `#rrggbbaa` when not opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.r, self.g, self.b)?;
        if self.a == 255 { Ok(()) } else { write!(f, "{:02x}", self.a) }
    }
}
