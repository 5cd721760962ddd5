use glam::{Affine2, UVec2, Vec2};
use playfield_render::{BlendMode, Filter, Material, Paint, Shader, ShaderLanguage};
use playfield_schema::Color;
use proptest::prelude::*;

use crate::scenes;
use crate::support::*;

proptest! {
    #![proptest_config(scenes::seeded(12))]

    #[test]
    fn every_builtin_shader_matches_the_software_renderer(items in scenes::items(3, &[BlendMode::Blend])) {
        for material in scenes::materials() {
            let pictures = pictures(&scenes::shaded_list(&items, UVec2::new(101, 83), Some(&material)));
            for (name, picture) in &pictures[1..] {
                let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 4);
                let strays = pictures[0].1.pixels.chunks(4).zip(picture.pixels.chunks(4)).filter(differs).count();
                prop_assert!(strays <= 8, "{strays} pixels differ with {material:?} on {name}");
            }
        }
    }
}

#[test]
fn targets_nest_and_each_keeps_its_own_clip() {
    let (mut list, blend) = (frame(4, 2, Color::BLACK), BlendMode::Blend);
    list.set_clip(Some(rect(0.0, 0.0, 3.0, 2.0)));
    list.begin_target(UVec2::new(4, 2), Color::BLACK);
    list.quad(Paint::default(), plain(rect(2.0, 1.0, 2.0, 1.0), Color::WHITE));
    list.begin_target(UVec2::new(2, 1), Color::WHITE);
    list.quad(Paint::default(), plain(rect(1.0, 0.0, 1.0, 1.0), Color::BLACK));
    let inner = list.end_target().unwrap();
    list.draw_target(&inner, rect(0.0, 0.0, 4.0, 1.0), Filter::Pixel, blend);
    let outer = list.end_target().unwrap();
    list.draw_target(&outer, rect(0.0, 0.0, 4.0, 2.0), Filter::Smooth, blend);
    assert_covers(&list, &["##..", "..#."]);

    // Neither a target of the last frame nor one that never ends shows.
    list.begin(UVec2::ONE, Color::BLACK);
    assert!(list.end_target().is_none());
    list.draw_target(&inner, rect(0.0, 0.0, 2.0, 1.0), Filter::Pixel, blend);
    list.begin_target(UVec2::ZERO, Color::WHITE);
    list.quad(Paint::default(), plain(rect(0.0, 0.0, 1.0, 1.0), Color::WHITE));
    assert_covers(&list, &["."]);
}

#[test]
fn a_glow_fades_evenly() {
    let mut list = frame(7, 1, Color::BLACK);
    let disc = Affine2::from_scale_angle_translation(Vec2::splat(5.0), 0.0, Vec2::splat(0.5));
    list.glow(disc, Color::WHITE, &[[Vec2::new(-1.0, -4.0), Vec2::new(4.0, 0.0), Vec2::new(-1.0, 4.0)]]);
    assert_draws(&list, |x, _| gray(255 - 51 * x.min(5) as u8));
}

#[test]
fn an_own_shader_runs_on_every_api_and_leaves_plain_fills_alone() {
    let text = "#version 450
        layout(location = 1) in vec2 uv;
        layout(location = 0) out vec4 color;
        layout(binding = 0) uniform sampler2D picture;
        layout(binding = 1) uniform Params {
            float shift; // default=0.5
        };
        void main() { color = texture(picture, fract(uv + shift)); }";
    let shader = Shader::compile("shift", text, ShaderLanguage::Glsl, &mut Vec::new()).unwrap();
    let mut list = frame(5, 4, Color::BLACK);
    list.set_material(Some(&Material::new(shader)));
    sprite(&mut list, &texture(4, 4, numbered), Filter::Pixel, place(rect(0.0, 0.0, 4.0, 4.0)));
    list.quad(Paint::default(), plain(rect(4.0, 0.0, 1.0, 4.0), Color::WHITE));
    for (name, picture) in &pictures(&list)[1..] {
        let expected = |x, y| if x < 4 { numbered((x + 2) % 4, (y + 2) % 4) } else { Color::WHITE };
        assert!(places(picture).all(|(x, y)| picture.pixel(x, y) == expected(x, y)), "on {name}");
    }
}
