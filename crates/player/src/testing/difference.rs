//! How two pictures differ, in words and as a third picture.

use glam::{IVec2, UVec2, uvec2};
use image::{Pixel, Rgba, RgbaImage};
use playfield_script::Screenshot;

const CHANGED: Rgba<u8> = Rgba([255, 40, 90, 255]);
const FRAME: Rgba<u8> = Rgba([255, 220, 60, 255]);
/// The frame stands this far from the changes, so that a single pixel can be found and still seen.
const FRAME_GAP: i32 = 4;

pub(super) struct Difference {
    pub summary: String,
    /// The new picture in dim grey, with the changed pixels in red and a frame round them all.
    pub picture: RgbaImage,
}

impl Difference {
    /// `None` if they are as alike as the screenshot asks.
    pub fn between(accepted: &RgbaImage, actual: &RgbaImage, wanted: &Screenshot) -> Option<Self> {
        if accepted == actual {
            return None;
        }
        let (width, height) = actual.dimensions();
        let (mut count, mut worst, mut low, mut high) = (0, 0, UVec2::MAX, UVec2::ZERO);
        let mut picture = RgbaImage::from_fn(width, height, |x, y| {
            let new = actual.get_pixel(x, y);
            let gap = accepted.get_pixel_checked(x, y).map_or(u8::MAX, |old| gap(*old, *new));
            if gap <= wanted.tolerance {
                let grey = 24 + new.to_luma()[0] / 2;
                return Rgba([grey, grey, grey, 255]);
            }
            (count, worst) = (count + 1, worst.max(gap));
            (low, high) = (low.min(uvec2(x, y)), high.max(uvec2(x, y)));
            CHANGED
        });
        let summary = match accepted.dimensions() {
            (across, down) if (across, down) != (width, height) => {
                format!("expected {across} x {down} pixels, found {width} x {height}")
            }
            _ if count <= wanted.strays => return None,
            _ => format!(
                "{count} of {} pixels, by up to {worst} of 255, from ({}, {}) to ({}, {})",
                width * height,
                low.x,
                low.y,
                high.x,
                high.y
            ),
        };
        if count > 0 {
            draw_frame(&mut picture, low.as_ivec2() - FRAME_GAP, high.as_ivec2() + FRAME_GAP);
        }
        Some(Self { summary, picture })
    }
}

/// How far apart the channels are that differ most.
fn gap(a: Rgba<u8>, b: Rgba<u8>) -> u8 {
    a.0.into_iter().zip(b.0).map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
}

fn draw_frame(picture: &mut RgbaImage, low: IVec2, high: IVec2) {
    let across = (low.x..=high.x).flat_map(|x| [(x, low.y), (x, high.y)]);
    let down = (low.y..=high.y).flat_map(|y| [(low.x, y), (high.x, y)]);
    for (x, y) in across.chain(down) {
        if let Some(pixel) = picture.get_pixel_mut_checked(x.cast_unsigned(), y.cast_unsigned()) {
            *pixel = FRAME;
        }
    }
}
