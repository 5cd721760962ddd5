use glam::{Affine2, Vec2, vec2};
use playfield_render::{BlendMode, DrawList, Filter, Quad, QuadSet, Rect, Texture};
use playfield_schema::Color;
use proptest::prelude::*;
use proptest::sample::select;

use crate::gpu::assert_parity;
use crate::scenes::seeded;
use crate::support::*;

const EVERYWHERE: Rect = Rect { min: Vec2::splat(-1e6), max: Vec2::splat(1e6) };

fn tileset() -> Texture {
    texture(16, 4, |x, y| {
        Color::rgba(16 * x as u8, 60 * y as u8, 200, if x < 8 { 255 } else { 60 * y as u8 })
    })
}

/// Sixteen rows of sixteen tiles of 4 x 4, mirrored and turned in every way.
fn chunk(tileset: &Texture, filter: Filter) -> QuadSet {
    let mut set = QuadSet::default();
    set.refill(|add| {
        for at in 0..256_u16 {
            let mirrored = vec2(f32::from(at % 2), f32::from(at / 2 % 2));
            let sides = 4.0 - 8.0 * mirrored;
            let (across, down) = (sides.with_y(0.0), sides.with_x(0.0));
            let (across, down) = if at % 3 == 0 { (down, across) } else { (across, down) };
            let corner = (vec2(f32::from(at % 16), f32::from(at / 16)) + mirrored) * 4.0;
            let source = rect(f32::from(at / 5 % 4) * 4.0, 0.0, 4.0, 4.0);
            let color = if at % 7 == 0 { Color::rgba(255, 99, 200, 150) } else { Color::WHITE };
            add(tileset, filter, Quad { transform: Affine2::from_cols(across, down, corner), source, color });
        }
    });
    set
}

fn scrolled(set: &QuadSet, by: Vec2) -> DrawList {
    let mut list = frame(40, 30, Color::BLACK);
    list.quad_set(set, (-by, Affine2::IDENTITY), EVERYWHERE, (Color::WHITE, BlendMode::Blend));
    list
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_set_looks_the_same_on_both_renderers(
        scale in select(vec![Vec2::ONE, Vec2::splat(3.0), vec2(-1.5, 2.25), Vec2::splat(0.77)]),
        angle in select(&[0.0, 0.0, 0.0, 0.0, std::f32::consts::FRAC_PI_2]),
        at in (0_u8..200, 0_u8..100).prop_map(|(x, y)| vec2(x.into(), y.into()) / 5.0),
        tint in select(vec![Color::WHITE, Color::rgba(200, 255, 90, 170)]),
        blend in select(&[BlendMode::Blend, BlendMode::Add, BlendMode::Modulate]),
        filter in select(&[Filter::Pixel, Filter::Smooth]),
    ) {
        let (set, mut list) = (chunk(&tileset(), filter), frame(90, 70, Color::hex(0x406080)));
        list.set_clip(Some(rect(3.0, 5.0, 80.0, 60.0)));
        for shift in [vec2(-64.0, -8.0), vec2(0.0, -8.0)] {
            let transform = Affine2::from_scale_angle_translation(scale, angle, at);
            list.quad_set(&set, (shift, transform), EVERYWHERE, (tint, blend));
            list.fill_rect(Affine2::IDENTITY, rect(20.0, 20.0, 9.0, 9.0), 0.0, Color::WHITE, blend);
        }
        assert_parity(&list);
    }
}

#[test]
fn a_set_is_sent_once_however_it_scrolls_and_again_when_it_changes() {
    let tileset = tileset();
    for gpu in gpus().iter_mut() {
        let mut set = chunk(&tileset, Filter::Pixel);
        let mut bytes_for = |list: DrawList| {
            gpu.picture(&list).unwrap();
            assert_eq!(gpu.draw_calls(usize::MAX), 1);
            gpu.bytes_sent()
        };
        // Two blocks of 256 bytes say where the target and the set are.
        assert_eq!(bytes_for(scrolled(&set, Vec2::ZERO)), 256 * 48 + 512);
        for step in 1..9_u8 {
            assert_eq!(bytes_for(scrolled(&set, vec2(2.3, 1.0) * f32::from(step))), 512);
        }
        let quad = Quad {
            transform: place(rect(0.0, 0.0, 4.0, 4.0)),
            source: rect(0.0, 0.0, 4.0, 4.0),
            color: Color::WHITE,
        };
        set.refill(|add| add(&tileset, Filter::Pixel, quad));
        assert_eq!(bytes_for(scrolled(&set, Vec2::ZERO)), 48 + 512);
    }
}
