use std::f32::consts::PI;

use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, DrawList};
use playfield_schema::Color;

use crate::support::*;

const STILL: Affine2 = Affine2::IDENTITY;
const BLEND: BlendMode = BlendMode::Blend;

#[test]
fn rectangles_on_whole_pixels_are_crisp() {
    let mut list = frame(9, 6, Color::BLACK);
    list.stroke_rect(STILL, rect(0.0, 1.0, 5.0, 4.0), 0.0, 1.0, Color::WHITE, BLEND);
    list.fill_rect(STILL, rect(6.0, 1.0, 2.0, 2.0), 0.0, Color::WHITE, BLEND);
    list.line(STILL, Vec2::new(6.0, 4.5), Vec2::new(9.0, 4.5), 1.0, Color::WHITE, BLEND);
    assert_covers(&list, &[".........", "#####.##.", "#...#.##.", "#...#....", "#####.###", "........."]);
}

#[test]
fn an_edge_shades_a_pixel_by_how_much_it_covers() {
    let mut list = frame(5, 1, Color::BLACK);
    list.fill_rect(STILL, rect(0.75, -5.0, 2.5, 11.0), 0.0, Color::WHITE, BLEND);
    assert_draws(&list, |x, _| gray([64, 255, 255, 64, 0][x as usize]));
}

#[test]
fn shapes_put_down_as_much_ink_as_their_area_however_they_are_transformed() {
    type Draw = fn(&mut DrawList, Affine2);
    let shapes: [(Draw, f32); 6] = [
        (
            |list, at| list.fill_rect(at, rect(-20.0, -20.0, 40.0, 40.0), 20.0, Color::WHITE, BLEND),
            PI * 400.0,
        ),
        (
            |list, at| list.fill_rect(at, rect(-20.0, -10.0, 40.0, 20.0), 5.0, Color::WHITE, BLEND),
            700.0 + PI * 25.0,
        ),
        (
            |list, at| list.stroke_rect(at, rect(-20.0, -20.0, 40.0, 40.0), 99.0, 3.0, Color::WHITE, BLEND),
            PI * 111.0,
        ),
        (
            |list, at| list.stroke_rect(at, rect(-20.0, -20.0, 40.0, 40.0), 0.0, 0.3, Color::WHITE, BLEND),
            47.64,
        ),
        (
            |list, at| list.stroke_rect(at, rect(-9.0, -9.0, 18.0, 18.0), 0.0, 50.0, Color::WHITE, BLEND),
            324.0,
        ),
        (
            |list, at| {
                list.line(at, Vec2::new(-15.0, -20.0), Vec2::new(15.0, 20.0), 0.4, Color::WHITE, BLEND)
            },
            20.0,
        ),
    ];
    for (index, (draw, area)) in shapes.into_iter().enumerate() {
        for (scale, angle) in [(Vec2::ONE, 0.0), (Vec2::splat(1.7), 0.6), (Vec2::new(-2.2, 0.8), 2.0)] {
            let mut list = frame(128, 128, Color::BLACK);
            draw(&mut list, Affine2::from_scale_angle_translation(scale, angle, Vec2::new(64.3, 63.9)));
            for (name, picture) in pictures(&list) {
                let ratio = ink(&picture) / (area * scale.element_product().abs());
                assert!(
                    (ratio - 1.0).abs() < 0.025,
                    "shape {index} at {scale} has {ratio} of its ink on {name}"
                );
            }
        }
    }
}

#[test]
fn a_see_through_shape_never_overlaps_itself() {
    let faint = Color { a: 100, ..Color::WHITE };
    let mut list = frame(100, 50, Color::BLACK);
    list.fill_rect(STILL, rect(2.5, 2.5, 44.0, 41.0), 12.0, faint, BLEND);
    list.stroke_rect(STILL, rect(52.2, 2.5, 44.0, 41.0), 4.0, 9.0, faint, BLEND);
    for (name, picture) in pictures(&list) {
        assert_eq!(picture.pixels.iter().step_by(4).max(), Some(&100), "{name}");
        assert!(
            (5..42).all(|y| picture.pixel(24, y) == gray(100) && picture.pixel(57, y) == gray(100)),
            "{name}"
        );
    }
}

#[test]
fn a_soft_edge_leaves_no_dark_rim_under_modulate_or_none() {
    let circle = rect(2.0, 2.0, 15.0, 15.0);
    for blend in [BlendMode::Modulate, BlendMode::None] {
        let mut list = frame(20, 20, Color::WHITE);
        list.fill_rect(STILL, circle, 99.0, Color::WHITE, blend);
        let picture = software(&list);
        assert!(picture.pixels.iter().all(|&channel| channel == 255), "{blend:?}");
    }
}

#[test]
fn none_with_a_clear_colour_cuts_a_hole() {
    let mut list = frame(20, 20, Color::WHITE);
    list.fill_rect(STILL, rect(2.0, 2.0, 16.0, 16.0), 8.0, Color::CLEAR, BlendMode::None);
    for (name, picture) in pictures(&list) {
        assert_eq!((picture.pixel(10, 10), picture.pixel(2, 2)), (Color::CLEAR, Color::WHITE), "{name}");
    }
}
