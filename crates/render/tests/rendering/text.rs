use glam::{Affine2, Vec2};
use playfield_render::{BlendMode, Fonts, Picture, Rect, TextStyle};
use playfield_schema::Color;

use crate::support::*;

fn style(size: f32) -> TextStyle {
    TextStyle { size, color: Color::WHITE, centered: false, blend: BlendMode::Blend }
}

fn written(text: &str, style: TextStyle, transform: Affine2) -> Picture {
    let mut list = frame(240, 160, Color::BLACK);
    Fonts::default().draw(&mut list, text, style, transform);
    software(&list)
}

fn at(x: f32, y: f32) -> Affine2 {
    Affine2::from_translation(Vec2::new(x, y))
}

/// The box around the ink in some rows.
fn ink_bounds(picture: &Picture, rows: std::ops::Range<u32>) -> Rect {
    let inked = places(picture).filter(|&(x, y)| rows.contains(&y) && picture.pixel(x, y).r > 64);
    inked
        .map(|(x, y)| rect(x as f32, y as f32, 1.0, 1.0))
        .reduce(|a, b| Rect { min: a.min.min(b.min), max: a.max.max(b.max) })
        .expect("there is ink")
}

#[test]
fn a_measure_grows_with_size_and_lines() {
    let mut fonts = Fonts::default();
    let one = fonts.measure("Hello", 20.0);
    assert!((45.0..55.0).contains(&one.x) && (24.0..30.0).contains(&one.y), "{one}");
    assert_eq!(fonts.measure("Hello", 40.0), one * 2.0);
    assert_eq!(fonts.measure("Hi\r\nHello", 20.0), one * Vec2::new(1.0, 2.0));
    assert_eq!(fonts.measure("", 20.0), Vec2::ZERO);
}

#[test]
fn text_is_kerned_and_joins_letters_with_their_accents() {
    let mut fonts = Fonts::default();
    let mut width = |text| fonts.measure(text, 100.0).x;
    assert!(width("AV") < width("A") + width("V") - 1.0);
    assert_eq!(written("i\u{308}", style(60.0), at(9.0, 9.0)), written("\u{ef}", style(60.0), at(9.0, 9.0)));
}

#[test]
fn a_combining_mark_sits_above_its_letter_and_takes_no_room() {
    let mut fonts = Fonts::default();
    assert_eq!(fonts.measure("Q\u{301}", 60.0), fonts.measure("Q", 60.0));
    let [bare, marked] = ["Q", "Q\u{301}"].map(|text| written(text, style(60.0), at(9.0, 9.0)));
    let letter = ink_bounds(&bare, 0..160);
    let mark = ink_bounds(&marked, 0..letter.min.y as u32);
    assert!(
        mark.size().y > 6.0 && letter.min.x < mark.min.x && mark.max.x < letter.max.x,
        "{mark:?} over {letter:?}"
    );
}

#[test]
fn right_to_left_text_is_reordered() {
    assert_eq!(written("\u{202e}123", style(40.0), at(9.0, 9.0)), written("321", style(40.0), at(9.0, 9.0)));
}

#[test]
fn text_lies_inside_its_measure() {
    let text = "Hello,\nbig world";
    let size = Fonts::default().measure(text, 30.0);
    let ink = ink_bounds(&written(text, style(30.0), at(20.0, 30.0)), 0..160);
    assert_eq!(ink.intersect(Rect::new(Vec2::new(20.0, 30.0), size)), ink);
    assert!(ink.size().cmpgt(size * 0.8).all(), "{ink:?} in {size}");
}

#[test]
fn centring_centres_the_block_and_each_line() {
    let picture = written("HOH\nHOOOH", TextStyle { centered: true, ..style(30.0) }, at(120.0, 80.0));
    for rows in [0..80, 80..160] {
        assert!((ink_bounds(&picture, rows).center().x - 120.0).abs() <= 1.0);
    }
    assert!((ink_bounds(&picture, 0..160).center().y - 80.0).abs() <= 2.0);
}

#[test]
fn scaled_text_is_as_sharp_as_text_of_that_size() {
    let zoom = at(9.0, 9.0) * Affine2::from_scale(Vec2::splat(4.0));
    assert_eq!(written("Sharp", style(16.0), zoom), written("Sharp", style(64.0), at(9.0, 9.0)));
}

#[test]
fn upright_text_moves_by_whole_pixels() {
    assert_eq!(written("Steady", style(15.0), at(9.3, 8.6)), written("Steady", style(15.0), at(9.0, 9.0)));
}

#[test]
fn stretched_mirrored_and_turned_text_keeps_its_ink_and_its_sharp_edges() {
    let centered = TextStyle { centered: true, ..style(40.0) };
    let upright = ink(&written("HE", centered, at(120.0, 80.0)));
    for (scale, angle) in [(Vec2::new(4.0, 1.0), 0.0), (Vec2::new(-2.0, 2.0), 0.0), (Vec2::splat(2.0), 0.7)] {
        let transform = Affine2::from_scale_angle_translation(scale, angle, Vec2::new(120.0, 80.0));
        let picture = written("HE", centered, transform);
        assert!((ink(&picture) / (4.0 * upright) - 1.0).abs() < 0.03, "{scale}");
        let solid = picture.pixels.iter().step_by(4).filter(|&&red| red > 240).count();
        assert!(solid as f32 > 0.75 * ink(&picture), "{scale}");
    }
}

#[test]
fn no_blend_mode_shows_the_boxes_around_glyphs() {
    for blend in [BlendMode::Multiply, BlendMode::Modulate, BlendMode::None] {
        let mut list = frame(80, 40, Color::WHITE);
        Fonts::default().draw(&mut list, "Boxes", TextStyle { blend, ..style(24.0) }, at(0.0, 0.0));
        assert!(software(&list).pixels.iter().all(|&channel| channel == 255), "{blend:?}");
    }
}

#[test]
fn text_of_absurd_size_draws_nothing_or_fills_the_frame() {
    for size in [0.0, -5.0, f32::NAN, f32::INFINITY, 1e-30, 1e30, f32::MAX] {
        assert_eq!(ink(&written("H", style(size), at(0.0, 0.0))), 0.0, "{size}");
    }
    for scale in [0.0, f32::NAN, f32::INFINITY] {
        assert_eq!(ink(&written("H", style(20.0), Affine2::from_scale(Vec2::splat(scale)))), 0.0, "{scale}");
    }
    let middle_of_a_stem = written("I", TextStyle { centered: true, ..style(1e6) }, at(0.0, 0.0));
    assert_eq!(ink(&middle_of_a_stem), 240.0 * 160.0);
}

#[test]
fn megabytes_of_text_show_their_beginning() {
    for (start, filler) in [("", "word "), ("", "é"), ("line", "\n"), ("a", "\u{338}"), ("a", "\u{202b}b(")]
    {
        let [short, long] = [100, 1_000_000].map(|times| format!("{start}{}", filler.repeat(times)));
        let picture = written(&long, style(20.0), at(0.0, 0.0));
        assert!(ink(&picture) > 10.0, "{filler:?}");
        if filler.is_ascii() {
            assert_eq!(picture, written(&short, style(20.0), at(0.0, 0.0)), "{filler:?}");
        }
    }
}
