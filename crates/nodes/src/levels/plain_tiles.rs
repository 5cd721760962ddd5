//! The tiles that a binary world is drawn with, since its file has no art.

use glam::UVec2;
use playfield_render::Texture;
use playfield_schema::Color;

const SIDE: u32 = 16;
pub(super) const SIZE: UVec2 = UVec2::new(6 * SIDE, SIDE);

const STONE: [Color; 3] = [Color::hex(0x303757), Color::hex(0x434c74), Color::hex(0x535e8b)];
const MOSS: [Color; 2] = [Color::hex(0x3f8f6b), Color::hex(0x7fd69a)];
const STEEL: [Color; 3] = [Color::hex(0x9aa3c7), Color::hex(0xe4e8f7), Color::hex(0xf0687a)];

/// A wall, spikes that point up, right, down and left, and the top of the ground.
pub(super) fn texture() -> Texture {
    let last = SIDE - 1;
    let pixel = |index: u32| {
        let (x, y) = (index % SIDE, index / SIZE.x);
        let Color { r, g, b, a } = match index % SIZE.x / SIDE {
            0 => bricks(x, y),
            1 => spikes(x, y),
            2 => spikes(y, last - x),
            3 => spikes(x, last - y),
            4 => spikes(y, x),
            _ if y < 2 => MOSS[1],
            _ if y < 3 + (x * 5 / 3) % 3 => MOSS[0],
            _ => bricks(x, y),
        };
        [r, g, b, a]
    };
    Texture::from_rgba(SIZE.x, SIZE.y, (0..SIZE.element_product()).flat_map(pixel).collect())
}

fn bricks(x: u32, y: u32) -> Color {
    match ((x + y / 8 * 8) % SIDE, y % 8) {
        (15, _) | (_, 7) => STONE[0],
        (_, 0) => STONE[2],
        _ => STONE[1],
    }
}

/// Two points, which reach up to the fifth row.
fn spikes(x: u32, y: u32) -> Color {
    let (is_left, depth) = (x % 8 < 4, y.checked_sub(4));
    let from_middle = if is_left { 3 - x % 8 } else { x % 8 - 4 };
    match depth.filter(|depth| from_middle <= depth / 3) {
        None => Color::CLEAR,
        Some(0..3) => STEEL[2],
        Some(_) => STEEL[usize::from(is_left)],
    }
}
