//! Pictures that stand in for missing ones.

use glam::{UVec2, uvec2};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, Rgba, RgbaImage};
use playfield_schema::Color;

/// Neighbours differ in hue, and all stand out from black and from white.
const COLORS: [u32; 10] =
    [0xc2479b, 0x5b67a8, 0x3f8f6b, 0xd9822b, 0xd1495b, 0x8a5cc9, 0x2f93c2, 0x94902e, 0x2a9d98, 0x96644a];

/// Three pixels by five, a row in each octal digit.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// A picture that is clear until boxes are drawn on it.
pub(crate) struct Placeholder(RgbaImage);

impl Placeholder {
    /// The caller keeps the size within the limit for images.
    pub fn new(size: UVec2) -> Self {
        Self(RgbaImage::new(size.x.max(1), size.y.max(1)))
    }

    /// A PNG file of one box.
    pub fn single(size: UVec2, number: u32) -> Vec<u8> {
        let mut picture = Self::new(size);
        picture.draw_box(UVec2::ZERO, size.max(UVec2::ONE), number);
        picture.to_png()
    }

    /// Draws a chequered, outlined box. Its number picks its colour, and is written on it unless it is 0.
    pub fn draw_box(&mut self, corner: UVec2, size: UVec2, number: u32) {
        let color = Color::hex(COLORS[number as usize % COLORS.len()]);
        let square = (size.min_element() / 4).clamp(1, 32);
        let label = Label::new(number, size);
        let visible = size.min(UVec2::from(self.0.dimensions()).saturating_sub(corner));
        for at in (0..visible.y).flat_map(|y| (0..visible.x).map(move |x| uvec2(x, y))) {
            let is_edge = size.min_element() > 2 && at.min(size - 1 - at).min_element() == 0;
            let Color { r, g, b, a } = if label.covers(at) {
                Color::WHITE
            } else if is_edge {
                color.times(Color::hex(0x909090))
            } else if (at / square).element_sum().is_multiple_of(2) {
                color.times(Color::hex(0xe0e0e0))
            } else {
                color
            };
            self.0.put_pixel(corner.x + at.x, corner.y + at.y, Rgba([r, g, b, a]));
        }
    }

    /// For the parts of a picture that are not missing.
    pub fn pixels(&mut self) -> &mut RgbaImage {
        &mut self.0
    }

    pub fn to_png(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        PngEncoder::new(&mut bytes)
            .write_image(self.0.as_raw(), self.0.width(), self.0.height(), ExtendedColorType::Rgba8)
            .expect("a picture of at least one pixel can be encoded in memory");
        bytes
    }
}

/// A number in the middle of a box.
struct Label {
    digits: Vec<u8>,
    corner: UVec2,
    /// 0 if it is not shown.
    scale: u32,
}

impl Label {
    fn new(number: u32, room: UVec2) -> Self {
        let digits: Vec<_> = number.to_string().bytes().map(|digit| digit - b'0').collect();
        let size = uvec2(digits.len() as u32 * 4 - 1, 5);
        let largest = (room / (size + 2)).min_element();
        let scale = if number == 0 { 0 } else { largest.min((room.y / 10).clamp(1, 6)) };
        Self { digits, corner: (room - size * scale) / 2, scale }
    }

    fn covers(&self, at: UVec2) -> bool {
        if self.scale == 0 || at.cmplt(self.corner).any() {
            return false;
        }
        let UVec2 { x, y } = (at - self.corner) / self.scale;
        let digit = self.digits.get(x as usize / 4).filter(|_| x % 4 < 3 && y < 5);
        digit.is_some_and(|&digit| (DIGITS[usize::from(digit)] >> (14 - y * 3 - x % 4)) & 1 == 1)
    }
}
