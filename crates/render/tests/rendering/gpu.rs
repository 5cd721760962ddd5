use glam::{Affine2, UVec2, Vec2};
use playfield_render::{
    Api, BlendMode, DrawList, Filter, Fonts, GpuError, GpuOptions, GpuRenderer, TextStyle,
};
use playfield_schema::Color;
use proptest::prelude::*;

use crate::scenes;
use crate::support::*;

/// How far a channel may be from the software renderer's, which rounds after every step.
const TOLERANCE: u8 = 3;
/// Pixels that may be further: their sample falls within a rounding error of a texel's edge or an outline.
const STRAYS: usize = 2;

#[track_caller]
pub fn assert_parity(list: &DrawList) {
    let expected = software(list);
    for gpu in gpus().iter_mut() {
        let actual = gpu.picture(list).unwrap();
        let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
        let strays = expected.pixels.chunks(4).zip(actual.pixels.chunks(4)).filter(differs).count();
        assert!(strays <= STRAYS, "{strays} pixels differ on {}", gpu.adapter_name());
    }
}

proptest! {
    #![proptest_config(scenes::seeded(200))]

    // Not `None`: straight alpha would magnify the rounding in the faint pixels that it leaves.
    #[test]
    fn random_frames_match_the_software_renderer(
        items in scenes::items(12, &[BlendMode::Blend, BlendMode::Add, BlendMode::Multiply, BlendMode::Modulate]),
    ) {
        assert_parity(&scenes::list(&items, UVec2::new(101, 83)));
    }
}

#[test]
fn text_and_shapes_match_the_software_renderer() {
    let (mut list, mut fonts) = (frame(300, 200, Color::hex(0x203040)), Fonts::default());
    for step in 0..6 {
        let (scale, angle) = (Vec2::splat(0.7 + 0.3 * step as f32), step as f32 * 0.4);
        let transform =
            Affine2::from_scale_angle_translation(scale, angle, Vec2::splat(30.3 + 25.0 * step as f32));
        let (panel, blend) = (rect(-40.0, -15.0, 80.0, 30.0), BlendMode::Blend);
        list.fill_rect(transform, panel, 8.0, Color::rgba(200, 60, 90, 180), blend);
        list.stroke_rect(transform, panel, 8.0, 1.5, Color::hex(0xffe080), blend);
        fonts.draw(
            &mut list,
            "Parity",
            TextStyle { size: 18.0, color: Color::WHITE, centered: true, blend },
            transform,
        );
    }
    assert_parity(&list);
}

#[test]
fn a_crowd_of_200_images_takes_one_draw_call_and_48_bytes_a_sprite() {
    let images: Vec<_> = (0..200).map(|id| texture(8 + id % 50, 9, |_, _| numbered(id, 1))).collect();
    let mut list = frame(125, 80, Color::BLACK);
    for at in 0..10_000 {
        let pixel = rect((at % 125) as f32, (at / 125) as f32, 1.0, 1.0);
        sprite(&mut list, &images[at % 200], Filter::Pixel, place(pixel));
    }
    assert_draws(&list, |x, y| numbered((y * 125 + x) % 200, 1));
    for gpu in gpus().iter_mut() {
        gpu.picture(&list).unwrap();
        assert_eq!((gpu.draw_calls(usize::MAX), gpu.bytes_sent()), (1, 10_000 * 48 + 256));
    }
}

#[test]
fn textures_that_come_and_go_never_overwrite_each_other() {
    let color = |id: u32| Color::rgba(id as u8, (id >> 8) as u8, 99, 255);
    let make = |id: u32| (id, texture(1 + id * 37 % 600, 1 + id * 91 % 400, |_, _| color(id)));
    let mut textures: Vec<_> = (0..120).map(make).collect();
    for round in 1..6 {
        let mut list = frame(8, 120 * 8, Color::BLACK);
        for (row, (_, texture)) in textures.iter().enumerate() {
            sprite(&mut list, texture, Filter::Smooth, place(rect(0.0, row as f32 * 8.0, 8.0, 8.0)));
        }
        assert_draws(&list, |_, y| color(textures[y as usize / 8].0));
        for row in (0..120).step_by(round + 1) {
            textures[row] = make((round * 120 + row) as u32);
        }
    }
}

#[test]
fn a_texture_past_the_devices_limit_still_draws() {
    let stripe = |at| numbered(at / 10_000, 0);
    let (wide, tall) = (texture(70_001, 3, |x, _| stripe(x)), texture(3, 70_001, |_, y| stripe(y)));
    let mut list = frame(7, 7, Color::BLACK);
    sprite(&mut list, &wide, Filter::Smooth, place(rect(0.0, 0.0, 7.0, 7.0)));
    sprite(&mut list, &tall, Filter::Pixel, place(rect(0.0, 0.0, 1.0, 7.0)));
    assert_draws(&list, |x, y| numbered(if x == 0 { y } else { x }, 0));
}

#[test]
fn a_target_past_the_devices_limit_is_an_error_that_does_no_harm() {
    for gpu in gpus().iter_mut() {
        let error = gpu.picture(&frame(1_000_000, 1, Color::WHITE)).unwrap_err();
        assert!(matches!(error, GpuError::TargetTooLarge { .. }), "{error}");
        assert_eq!(gpu.picture(&frame(1, 1, Color::WHITE)).unwrap().pixel(0, 0), Color::WHITE);
    }
}

#[test]
fn an_api_from_another_system_is_an_error() {
    let api = if cfg!(windows) { Api::Metal } else { Api::Direct3D12 };
    let opened = GpuRenderer::headless(GpuOptions { api, hardware_only: false });
    assert!(matches!(opened, Err(GpuError::NoAdapter(_))));
}

#[test]
fn hardware_only_never_opens_a_cpu_driver() {
    let _turn = gpus();
    match GpuRenderer::headless(GpuOptions { api: Api::Any, hardware_only: true }) {
        Ok(gpu) => assert!(!gpu.adapter_name().contains("llvmpipe")),
        Err(error) => assert!(matches!(error, GpuError::NoAdapter(_)), "{error}"),
    }
}
