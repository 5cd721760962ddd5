use glam::{Affine2, Vec2};
use playfield_render::{
    BlendMode, Filter, Fonts, Paint, Quad, Rect, SoftwareRenderer, TextStyle, Texture, Vertex,
};
use playfield_schema::Color;
use proptest::prelude::*;

use crate::scenes;
use crate::support::*;

#[test]
fn huge_quads_and_triangles_cover_the_frame() {
    let white = texture(4, 4, |_, _| Color::WHITE);
    for reach in [1e5, 1e12, 1e30] {
        let huge = place(rect(-reach, -reach, 2.0 * reach, 2.0 * reach));
        let mut list = frame(9, 2, Color::BLACK);
        sprite(&mut list, &white, Filter::Smooth, huge);
        assert_draws(&list, |_, _| Color::WHITE);

        let mut list = frame(9, 2, Color::BLACK);
        sprite(&mut list, &white, Filter::Pixel, Affine2::from_angle(0.3) * huge);
        assert_draws(&list, |_, _| Color::WHITE);

        let mut list = frame(9, 2, Color::BLACK);
        let corners =
            [(-reach, -reach), (reach, -reach), (0.0, reach)].map(|(x, y)| vertex(x, y, Color::WHITE));
        list.mesh(Paint::default(), &corners, &[0, 1, 2]);
        assert_draws(&list, |_, _| Color::WHITE);
    }
}

#[test]
fn what_makes_no_sense_draws_nothing() {
    let mut list = frame(9, 9, Color::BLACK);
    let white = texture(4, 4, |_, _| Color::WHITE);
    let whole = rect(0.0, 0.0, 9.0, 9.0);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for index in 0..6 {
            let mut numbers = place(whole).to_cols_array();
            numbers[index] = bad;
            let transform = Affine2::from_cols_array(&numbers);
            list.quad(Paint::default(), Quad { transform, source: whole, color: Color::WHITE });
            sprite(&mut list, &white, Filter::Smooth, transform);
            list.fill_rect(transform, whole, 1.0, Color::WHITE, BlendMode::Blend);
        }
        let quad = Quad { transform: place(whole), source: rect(bad, 0.0, 4.0, 4.0), color: Color::WHITE };
        list.quad(Paint { texture: Some(&white), ..Paint::default() }, quad);
        let corners =
            [(0.0, 0.0), (9.0, 9.0), (bad, 9.0), (4.0, 4.0)].map(|(x, y)| vertex(x, y, Color::WHITE));
        list.mesh(Paint::default(), &corners, &[0, 1, 2, 0, 1, 3, 0, 1, 99, 0]);
    }
    sprite(&mut list, &Texture::from_rgba(0, 3, Vec::new()), Filter::Smooth, place(whole));
    list.line(Affine2::IDENTITY, Vec2::ONE, Vec2::ONE, 3.0, Color::WHITE, BlendMode::Blend);
    list.stroke_rect(Affine2::IDENTITY, whole, 0.0, -1.0, Color::WHITE, BlendMode::Blend);
    assert_draws(&list, |_, _| Color::BLACK);
}

#[test]
fn an_empty_target_gives_an_empty_picture() {
    for (name, picture) in pictures(&frame(0, 5, Color::WHITE)) {
        assert_eq!((picture.width, picture.height, picture.pixels.len()), (0, 5, 0), "{name}");
    }
}

#[test]
fn a_buffer_of_the_wrong_length_gets_the_rows_that_fit() {
    let mut list = frame(2, 40, Color::BLACK);
    list.quad(Paint::default(), plain(rect(0.0, 0.0, 2.0, 40.0), Color::WHITE));
    let (mut short, mut long) = ([0; 5], [0; 81]);
    SoftwareRenderer::default().render(&list, &mut short);
    SoftwareRenderer::default().render(&list, &mut long);
    assert_eq!(short, [!0, !0, !0, !0, 0]);
    assert_eq!(long[79..], [!0, 0]);
}

fn any_number() -> impl Strategy<Value = f32> {
    let special = vec![0.0, 1e-30, 0.5, 3e9, -3e9, 1e20, f32::MAX, f32::MIN, f32::INFINITY, f32::NAN];
    prop_oneof![6 => -40.0f32..40.0, 2 => Just(0.0), 2 => prop::sample::select(special), 1 => prop::num::f32::ANY]
}

proptest! {
    #![proptest_config(scenes::seeded(1500))]

    #[test]
    fn no_numbers_draw_outside_the_clip(matrix in prop::array::uniform6(any_number()), n in prop::array::uniform6(any_number())) {
        let transform = Affine2::from_cols_array(&matrix);
        let area = Rect { min: Vec2::new(n[0], n[1]), max: Vec2::new(n[2], n[3]) };
        let picture = texture(5, 3, numbered);
        let mut list = frame(24, 40, Color::BLACK);
        list.set_clip(Some(rect(3.0, 3.0, 17.0, 33.0)));
        for filter in [Filter::Pixel, Filter::Smooth] {
            let paint = Paint { texture: Some(&picture), filter, blend: BlendMode::Add };
            list.quad(paint, Quad { transform, source: area, color: Color::WHITE });
            let corner = |at: usize| Vertex {
                position: Vec2::from_slice(&matrix[2 * at..]),
                texel: Vec2::from_slice(&n[2 * at..]),
                color: numbered(at as u32, 0),
            };
            list.mesh(paint, &[0, 1, 2].map(corner), &[0, 1, 2]);
        }
        list.fill_rect(transform, area, n[4], Color::WHITE, BlendMode::Blend);
        list.stroke_rect(transform, area, n[4], n[5], Color::WHITE, BlendMode::Blend);
        list.line(transform, area.min, area.max, n[5], Color::WHITE, BlendMode::Blend);
        let style = TextStyle { size: n[4], color: Color::WHITE, centered: true, blend: BlendMode::Blend };
        Fonts::default().draw(&mut list, ".", style, transform);

        let drawn = software(&list);
        for (x, y) in places(&drawn).filter(|(x, y)| !(3..20).contains(x) || !(3..36).contains(y)) {
            prop_assert_eq!(drawn.pixel(x, y), Color::BLACK);
        }
    }
}
