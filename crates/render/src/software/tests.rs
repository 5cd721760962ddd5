//! The bytes are the same whichever way they are worked out.

#[path = "../../tests/rendering/scenes.rs"]
mod scenes;

use glam::{Affine2, UVec2, Vec2};
use playfield_schema::Color;
use proptest::prelude::*;

use super::*;
use crate::BlendMode::{self, Add, Blend, Modulate, Multiply};
use crate::Filter;

const MODES: &[BlendMode] = &[Blend, Blend, Blend, Add, Multiply, Modulate, BlendMode::None];

fn pixels(mut renderer: SoftwareRenderer, list: &DrawList) -> Vec<u32> {
    let mut pixels = vec![0; list.size().element_product() as usize];
    renderer.render(list, &mut pixels);
    pixels
}

/// Every instruction set that this machine has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let lesser = std::cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => {
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)].into_iter().flatten()
        }
        _ => { [] }
    };
    [Level::baseline(), best].into_iter().chain(lesser).collect()
}

proptest! {
    #![proptest_config(scenes::seeded(600))]

    #[test]
    fn fast_paths_equal_the_general_path_on_every_instruction_set(items in scenes::items(8, MODES), width in 1u32..130) {
        let list = scenes::list(&items, UVec2::new(width, 83));
        let expected = pixels(SoftwareRenderer { fast_paths: false, ..Default::default() }, &list);
        for level in levels() {
            prop_assert!(pixels(SoftwareRenderer { level, ..Default::default() }, &list) == expected, "{level:?}");
        }
    }
}

proptest! {
    #![proptest_config(scenes::seeded(10))]

    #[test]
    fn shaders_targets_and_glows_give_the_same_bytes_however_they_are_drawn(items in scenes::items(8, MODES)) {
        for material in scenes::materials() {
            let mut list = scenes::shaded_list(&items, UVec2::new(300, 100), Some(&material));
            list.begin_target(list.size(), Color::hex(0x202040));
            let disc = Affine2::from_scale_angle_translation(Vec2::new(170.0, 60.0), 0.2, Vec2::new(140.3, 50.0));
            list.glow(disc, Color::hex(0xffe0a0), &[[Vec2::NEG_ONE, Vec2::X, Vec2::Y]]);
            let glow = list.end_target().unwrap();
            list.set_clip(None);
            list.draw_target(&glow, crate::Rect::new(Vec2::ZERO, list.size().as_vec2()), Filter::Pixel, Add);
            let expected = pixels(SoftwareRenderer { fast_paths: false, ..Default::default() }, &list);
            for (level, threads) in levels().into_iter().zip(1..) {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                let actual = pool.install(|| pixels(SoftwareRenderer { level, ..Default::default() }, &list));
                prop_assert!(actual == expected, "{material:?} on {level:?}");
            }
        }
    }

    #[test]
    fn any_number_of_threads_gives_the_same_bytes(items in scenes::items(200, MODES)) {
        // Wide enough that clearing alone is worth threads.
        let list = scenes::list(&items, UVec2::new(PIXELS_WORTH_THREADS as u32 / 25, 100));
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| pixels(SoftwareRenderer::default(), &list))
        });
        prop_assert!(one == two && one == seven);
    }
}
