//! What pictures cannot show: the number of draw calls, and the memory held.

use std::io::Write;

use glam::{Affine2, Vec2};
use playfield_schema::Color;

use super::*;
use crate::{BlendMode, Paint, Quad, Rect, Texture};

fn renderer() -> Option<GpuRenderer> {
    let opened = GpuRenderer::headless(GpuOptions::default());
    if let Err(error) = &opened {
        assert!(std::env::var_os("PLAYFIELD_REQUIRE_GPU").is_none(), "{error}");
        // Not `eprintln!`, which the test harness would hide.
        writeln!(std::io::stderr(), "SKIPPED a wgpu test: {error}").unwrap();
    }
    opened.ok()
}

/// A frame with a shape and a new texture for each of `sides`.
fn fresh_textures(sides: impl Iterator<Item = u32>) -> DrawList {
    let mut list = DrawList::default();
    list.begin(UVec2::splat(4), Color::BLACK);
    for side in sides {
        let texture = Texture::from_premultiplied(UVec2::splat(side), (0..side * side).map(|_| u32::MAX));
        let quad = Quad { transform: Affine2::IDENTITY, source: texture.bounds(), color: Color::WHITE };
        list.quad(Paint { texture: Some(&texture), ..Paint::default() }, quad);
        list.fill_rect(
            Affine2::IDENTITY,
            Rect::new(Vec2::ONE, Vec2::ONE),
            0.5,
            Color::WHITE,
            BlendMode::Blend,
        );
    }
    list
}

#[test]
fn hundreds_of_small_textures_between_shapes_take_one_draw_call() {
    let Some(mut gpu) = renderer() else { return };
    gpu.picture(&fresh_textures((0..500).map(|index| 4 + index % 60))).unwrap();
    assert_eq!([usize::MAX, 1, 0].map(|shapes| gpu.draw_calls(shapes)), [1, 1, 0]);
}

#[test]
fn pages_go_when_their_textures_do() {
    let Some(mut gpu) = renderer() else { return };
    gpu.picture(&fresh_textures(std::iter::repeat_n(500, 40).chain([600, 700]))).unwrap();
    assert_eq!(gpu.resources.atlas.page_count(), 5);
    for frame in 0..40 {
        gpu.picture(&fresh_textures((0..20).map(|index| 100 + 5 * frame + index))).unwrap();
        assert_eq!(gpu.resources.atlas.page_count(), 1);
    }
}

#[test]
fn a_lost_device_is_an_error() {
    let Some(mut gpu) = renderer() else { return };
    gpu.gpu().device.destroy();
    for _ in 0..2 {
        assert!(matches!(gpu.picture(&fresh_textures([8].into_iter())), Err(GpuError::Device(_))));
    }
}
