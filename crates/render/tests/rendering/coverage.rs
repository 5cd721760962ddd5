use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, Paint, Quad, Rect};
use playfield_schema::Color;

use crate::support::*;

/// Shows a pixel that is drawn twice as well as one that is missed.
const ADD: Paint = Paint { texture: None, filter: playfield_render::Filter::Smooth, blend: BlendMode::Add };

#[test]
fn a_centre_on_the_top_or_left_edge_is_covered_and_on_the_others_is_not() {
    let expected = ["....", ".##.", ".##.", "...."];
    let mut list = frame(4, 4, Color::BLACK);
    list.quad(Paint::default(), plain(rect(1.5, 1.5, 2.0, 2.0), Color::WHITE));
    assert_covers(&list, &expected);

    let mut list = frame(4, 4, Color::BLACK);
    list.quad(Paint::default(), plain(rect(3.5, 3.5, -2.0, -2.0), Color::WHITE));
    assert_covers(&list, &expected);

    let mut list = frame(4, 4, Color::BLACK);
    let corners = [(1.5, 1.5), (3.5, 1.5), (3.5, 3.5), (1.5, 3.5)].map(|(x, y)| vertex(x, y, Color::WHITE));
    list.mesh(Paint::default(), &corners, &[0, 1, 2, 0, 3, 2]);
    assert_covers(&list, &expected);
}

#[test]
fn a_quad_between_centres_covers_nothing() {
    let mut list = frame(3, 1, Color::BLACK);
    list.quad(Paint::default(), plain(rect(0.6, 0.0, 0.8, 1.0), Color::WHITE));
    list.quad(Paint::default(), plain(rect(2.4, 0.0, 0.2, 1.0), Color::WHITE));
    assert_covers(&list, &["..#"]);
}

#[test]
fn a_turned_quad_holds_its_left_edges_only() {
    let mut list = frame(5, 5, Color::BLACK);
    let transform = Affine2::from_cols(Vec2::new(2.0, 2.0), Vec2::new(-2.0, 2.0), Vec2::new(2.5, 0.5));
    list.quad(Paint::default(), Quad { transform, source: Rect::default(), color: Color::WHITE });
    assert_covers(&list, &[".....", ".##..", "####.", ".##..", "....."]);
}

#[test]
fn a_fan_of_triangles_covers_each_pixel_once() {
    let mut list = frame(70, 70, Color::BLACK);
    let mut corners = vec![vertex(33.5, 35.5, gray(100))];
    corners.extend((0..24).map(|step| {
        let point =
            Vec2::new(33.5, 35.5) + Vec2::from_angle(step as f32 * std::f32::consts::TAU / 24.0) * 60.0;
        vertex(point.x, point.y, gray(100))
    }));
    let indices: Vec<u32> = (0..24).flat_map(|step| [0, 1 + step, 1 + (step + 1) % 24]).collect();
    list.mesh(ADD, &corners, &indices);
    assert_draws(&list, |_, _| gray(100));
}

fn tiles(zoom: f32, shift: f32) -> playfield_render::DrawList {
    let mut list = frame(600, 40, Color::BLACK);
    let camera =
        Affine2::from_translation(Vec2::splat(shift - 3000.0)) * Affine2::from_scale(Vec2::splat(zoom));
    let first = (2980.0 / 16.0 / zoom) as u32;
    for (column, row) in
        (first..first + 64).flat_map(|column| (first..first + 9).map(move |row| (column, row)))
    {
        let tile = plain(rect(column as f32 * 16.0, row as f32 * 16.0, 16.0, 16.0), gray(100));
        list.quad(ADD, Quad { transform: camera * tile.transform, ..tile });
    }
    list
}

#[test]
fn tiles_at_a_fractional_zoom_meet_exactly() {
    for (zoom, shift) in [(0.7, 0.0), (1.0, 0.5), (1.1, 0.3), (2.53125, 0.25)] {
        assert_draws(&tiles(zoom, shift), |_, _| gray(100));
    }
}

#[test]
fn tiles_still_meet_when_rounding_leaves_an_edge_in_doubt() {
    // Steps as fine as the rounding errors, through the places where an edge moves to the next pixel.
    for step in 0..400 {
        let picture = software(&tiles(1.1, 0.49 + step as f32 / 10_000.0));
        assert!(picture.pixels.chunks(4).all(|pixel| pixel[0] == 100), "step {step}");
    }
}

#[test]
fn a_clip_covers_what_a_quad_would_and_lasts_until_it_is_lifted() {
    let everything = [(-9.0, -9.0), (30.0, -9.0), (-9.0, 30.0)].map(|(x, y)| vertex(x, y, Color::WHITE));
    let mut list = frame(6, 4, Color::BLACK);
    list.set_clip(Some(rect(0.5, 0.6, 2.0, 2.0)));
    list.quad(Paint::default(), plain(rect(0.0, 0.0, 6.0, 4.0), Color::WHITE));
    list.set_clip(Some(rect(4.0, -5.0, 50.0, 7.0)));
    list.mesh(Paint::default(), &everything, &[0, 1, 2]);
    for nothing in [rect(9.0, 9.0, 2.0, 2.0), rect(3.0, 3.0, -2.0, -2.0), rect(f32::NAN, 0.0, 9.0, 9.0)] {
        list.set_clip(Some(nothing));
        list.mesh(Paint::default(), &everything, &[0, 1, 2]);
    }
    list.set_clip(None);
    list.quad(Paint::default(), plain(rect(3.0, 3.0, 1.0, 1.0), Color::WHITE));
    assert_covers(&list, &["....##", "##..##", "##....", "...#.."]);
}

#[test]
fn beginning_again_forgets_the_contents_and_the_clip() {
    let mut list = frame(9, 9, Color::WHITE);
    list.quad(Paint::default(), plain(rect(0.0, 0.0, 9.0, 9.0), gray(7)));
    list.set_clip(Some(rect(0.0, 0.0, 1.0, 1.0)));
    list.begin(glam::UVec2::new(3, 1), Color::BLACK);
    list.quad(Paint::default(), plain(rect(1.0, 0.0, 1.0, 1.0), Color::WHITE));
    assert_covers(&list, &[".#."]);
}
