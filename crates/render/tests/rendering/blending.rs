use playfield_render::{BlendMode, DrawList, Paint, Quad, SoftwareRenderer};
use playfield_schema::Color;

use crate::support::*;

// Fifths of 255, so that every result is whole and no back end has to round.
const SOURCE: Color = Color::rgba(255, 0, 102, 255);
const TARGET: Color = Color::rgba(50, 100, 200, 255);

fn blended(blend: BlendMode, texel: Color, tint: Color, background: Color) -> DrawList {
    let mut list = frame(11, 2, background);
    let texture = texture(11, 2, |_, _| texel);
    let quad = Quad { transform: place(texture.bounds()), source: texture.bounds(), color: tint };
    list.quad(Paint { texture: Some(&texture), blend, ..Paint::default() }, quad);
    list
}

#[test]
fn an_opaque_colour_follows_each_formula_as_texel_tint_or_plain_quad() {
    for (blend, expected) in [
        (BlendMode::Blend, SOURCE),
        (BlendMode::Add, Color::rgba(255, 100, 255, 255)),
        (BlendMode::Multiply, Color::rgba(50, 0, 80, 255)),
        (BlendMode::Modulate, Color::rgba(50, 0, 80, 255)),
        (BlendMode::None, SOURCE),
    ] {
        assert_draws(&blended(blend, SOURCE, Color::WHITE, TARGET), |_, _| expected);
        assert_draws(&blended(blend, Color::WHITE, SOURCE, TARGET), |_, _| expected);
        let mut list = frame(11, 2, TARGET);
        list.quad(Paint { blend, ..Paint::default() }, plain(rect(0.0, 0.0, 11.0, 2.0), SOURCE));
        assert_draws(&list, |_, _| expected);
    }
}

#[test]
fn a_partly_clear_texel_acts_in_proportion() {
    let texel = Color::rgba(255, 0, 255, 51);
    for (blend, expected) in [
        (BlendMode::Blend, Color::rgba(91, 80, 211, 255)),
        (BlendMode::Add, Color::rgba(101, 100, 251, 255)),
        (BlendMode::Multiply, Color::rgba(50, 80, 200, 255)),
        (BlendMode::Modulate, Color::rgba(10, 0, 40, 255)),
        (BlendMode::None, texel),
    ] {
        assert_draws(&blended(blend, texel, Color::WHITE, TARGET), |_, _| expected);
    }
}

#[test]
fn a_clear_texel_matters_only_to_modulate_and_none() {
    let clear = Color { a: 0, ..SOURCE };
    for (blend, expected) in [
        (BlendMode::Blend, TARGET),
        (BlendMode::Add, TARGET),
        (BlendMode::Multiply, TARGET),
        (BlendMode::Modulate, Color::BLACK),
        (BlendMode::None, Color::CLEAR),
    ] {
        assert_draws(&blended(blend, clear, Color::WHITE, TARGET), |_, _| expected);
    }
}

#[test]
fn a_tints_alpha_fades_a_sprite_except_under_modulate() {
    let faint = Color { a: 51, ..Color::WHITE };
    let magenta = Color::hex(0xff00ff);
    assert_draws(&blended(BlendMode::Blend, magenta, faint, TARGET), |_, _| Color::rgba(91, 80, 211, 255));
    assert_draws(&blended(BlendMode::Modulate, SOURCE, faint, TARGET), |_, _| Color::rgba(50, 0, 80, 255));
}

#[test]
fn a_picture_has_straight_alpha_and_a_window_buffer_premultiplied() {
    let texel = Color::rgba(255, 0, 255, 51);
    let list = blended(BlendMode::Blend, texel, Color::WHITE, Color::CLEAR);
    assert_draws(&list, |_, _| texel);

    let mut buffer = [0; 22];
    SoftwareRenderer::default().render(&list, &mut buffer);
    assert_eq!(buffer, [0x3333_0033; 22]);
}

#[test]
fn software_products_are_rounded_to_nearest_for_every_pair_of_values() {
    let mut list = frame(256, 256, Color::BLACK);
    let whole = rect(0.0, 0.0, 256.0, 256.0);
    for (blend, shade) in [
        (BlendMode::None, texture(256, 256, |x, _| gray(x as u8))),
        (BlendMode::Modulate, texture(256, 256, |_, y| gray(y as u8))),
    ] {
        let quad = Quad { transform: place(whole), source: whole, color: Color::WHITE };
        list.quad(Paint { texture: Some(&shade), blend, ..Paint::default() }, quad);
    }
    let picture = software(&list);
    for (x, y) in places(&picture) {
        assert_eq!(picture.pixel(x, y), gray(((x * y) as f32 / 255.0).round() as u8), "{x} times {y}");
    }
}

#[test]
fn colours_shade_evenly_between_vertices() {
    let mut list = frame(5, 1, Color::BLACK);
    let (dark, light) = (gray(0), gray(200));
    let corners =
        [vertex(0.0, 0.0, dark), vertex(5.0, 0.0, light), vertex(5.0, 1.0, light), vertex(0.0, 1.0, dark)];
    list.mesh(Paint::default(), &corners, &[0, 1, 2, 0, 2, 3]);
    assert_draws(&list, |x, _| gray(20 + 40 * x as u8));
}
