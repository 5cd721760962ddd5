use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine2, Vec2};
use playfield_render::{Filter, Paint, Quad, Vertex};
use playfield_schema::Color;

use crate::support::*;

const FILTERS: [Filter; 2] = [Filter::Pixel, Filter::Smooth];

/// `numbered` texels over a block of the frame, and black around it.
fn block(
    x: u32,
    y: u32,
    [left, top, width, height]: [u32; 4],
    texel: impl Fn(u32, u32) -> (u32, u32),
) -> Color {
    if !(left..left + width).contains(&x) || !(top..top + height).contains(&y) {
        return Color::BLACK;
    }
    let (u, v) = texel(x - left, y - top);
    numbered(u, v)
}

#[test]
fn an_unscaled_sprite_on_whole_pixels_is_exact_with_either_filter() {
    for filter in FILTERS {
        let mut list = frame(14, 9, Color::BLACK);
        sprite(&mut list, &texture(11, 5, numbered), filter, place(rect(2.0, 3.0, 11.0, 5.0)));
        assert_draws(&list, |x, y| block(x, y, [2, 3, 11, 5], |x, y| (x, y)));
    }
}

#[test]
fn an_odd_sprite_centred_on_a_pixel_corner_keeps_every_row_and_column() {
    let odd = texture(5, 3, numbered);
    for scale in [1, 3] {
        for flip in [false, true] {
            let mut list = frame(20, 20, Color::BLACK);
            let stretch = Vec2::splat(scale as f32 * if flip { -1.0 } else { 1.0 });
            let node = Affine2::from_scale_angle_translation(stretch, 0.0, Vec2::splat(10.0));
            sprite(&mut list, &odd, Filter::Pixel, node * place(rect(-2.5, -1.5, 5.0, 3.0)));
            let area = [9 - 5 * scale / 2, 9 - 3 * scale / 2, 5 * scale, 3 * scale];
            let texel = |x, y| if flip { (4 - x / scale, 2 - y / scale) } else { (x / scale, y / scale) };
            assert_draws(&list, |x, y| block(x, y, area, texel));
        }
    }
}

#[test]
fn a_sprite_keeps_its_texels_at_every_fraction_of_a_pixel() {
    let strip = texture(12, 1, numbered);
    let mut list = frame(16, 2000, Color::BLACK);
    for row in 0..2000 {
        let area = rect(1.0 + row as f32 / 2000.0, row as f32, 12.0, 1.0);
        sprite(&mut list, &strip, Filter::Pixel, place(area));
    }
    for (name, picture) in pictures(&list) {
        for y in 0..2000 {
            let shown = (0..16).map(|x| picture.pixel(x, y)).filter(|&color| color != Color::BLACK);
            assert!(shown.eq((0..12).map(|x| numbered(x, 0))), "row {y} on {name}");
        }
    }
}

#[test]
fn quarter_and_half_turns_are_exact() {
    let picture = texture(5, 3, numbered);
    for filter in FILTERS {
        let turned = |angle| {
            let mut list = frame(12, 12, Color::BLACK);
            let node = Affine2::from_angle_translation(angle, Vec2::splat(6.0));
            sprite(&mut list, &picture, filter, node * place(picture.bounds()));
            list
        };
        assert_draws(&turned(FRAC_PI_2), |x, y| block(x, y, [3, 6, 3, 5], |x, y| (y, 2 - x)));
        assert_draws(&turned(PI), |x, y| block(x, y, [1, 3, 5, 3], |x, y| (4 - x, 2 - y)));
    }
}

#[test]
fn smooth_blends_between_texel_centres_and_holds_past_the_outer_ones() {
    let mut list = frame(4, 4, Color::BLACK);
    let corners = texture(2, 2, |x, y| gray((160 * x + 80 * y) as u8));
    sprite(&mut list, &corners, Filter::Smooth, place(rect(0.0, 0.0, 4.0, 4.0)));
    let quarters = [0, 1, 3, 4];
    assert_draws(&list, |x, y| gray(40 * quarters[x as usize] + 20 * quarters[y as usize]));
}

#[test]
fn the_hidden_colour_of_a_clear_texel_never_shows() {
    let mut list = frame(8, 1, Color::WHITE);
    let edge = texture(2, 1, |x, _| if x == 0 { Color::WHITE } else { Color::rgba(255, 0, 0, 0) });
    sprite(&mut list, &edge, Filter::Smooth, place(rect(0.0, 0.0, 8.0, 1.0)));
    assert_draws(&list, |_, _| Color::WHITE);
}

#[test]
fn neighbours_in_an_atlas_never_leak() {
    let green = Color::hex(0x00ff00);
    let inside = |at| (2..5).contains(&at);
    let atlas = texture(8, 8, |x, y| if inside(x) && inside(y) { green } else { Color::hex(0xff0000) });
    for filter in FILTERS {
        let mut list = frame(64, 64, Color::BLACK);
        for step in 0..40 {
            let size = Vec2::new(1.37, -0.81) * (step as f32 + 0.5);
            let angle = if step % 2 == 0 { 0.0 } else { step as f32 };
            let transform =
                Affine2::from_scale_angle_translation(size, angle, Vec2::splat(50.0 - step as f32 * 1.1));
            let quad = Quad { transform, source: rect(2.0, 2.0, 3.0, 3.0), color: Color::WHITE };
            list.quad(Paint { texture: Some(&atlas), filter, ..Paint::default() }, quad);
        }
        for (name, picture) in pictures(&list) {
            assert!(places(&picture).any(|(x, y)| picture.pixel(x, y) == green), "{name}");
            assert_eq!(ink(&picture), 0.0, "red shows on {name} with {filter:?}");
        }
    }
}

#[test]
fn clipping_a_sprite_does_not_move_it() {
    let mut list = frame(8, 8, Color::BLACK);
    list.set_clip(Some(rect(3.0, 0.0, 4.0, 5.0)));
    sprite(&mut list, &texture(6, 6, numbered), Filter::Pixel, place(rect(-2.0, -4.0, 12.0, 12.0)));
    assert_draws(&list, |x, y| block(x, y, [3, 0, 4, 5], |x, y| ((x + 5) / 2, (y + 4) / 2)));
}

#[test]
fn a_mesh_shows_the_texels_at_its_vertices() {
    let picture = texture(6, 4, numbered);
    let corners = [(0.0, 0.0), (6.0, 0.0), (6.0, 4.0), (0.0, 4.0)].map(Vec2::from);
    let corners = corners.map(|texel| Vertex { position: texel + 1.0, texel, color: Color::WHITE });
    for filter in FILTERS {
        let mut list = frame(8, 6, Color::BLACK);
        list.mesh(
            Paint { texture: Some(&picture), filter, ..Paint::default() },
            &corners,
            &[0, 1, 2, 0, 2, 3],
        );
        assert_draws(&list, |x, y| block(x, y, [1, 1, 6, 4], |x, y| (x, y)));
    }
}

#[test]
fn a_texture_gives_its_pixels_back() {
    let colors = [numbered(1, 2), Color::rgba(255, 0, 255, 51), Color::CLEAR];
    let picture = texture(3, 1, |x, _| colors[x as usize]).to_picture();
    assert_eq!([0, 1, 2].map(|x| picture.pixel(x, 0)), colors);
}
