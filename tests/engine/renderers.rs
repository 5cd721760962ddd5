//! Whole games on both back ends.

use crate::support::{Run, assert_same_on_gpu};

#[test]
fn the_sample_game_looks_the_same_on_both_renderers() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/games/star-skiff");
    let mut run = Run::open(folder, include_str!("../../games/star-skiff/demo.input"));
    for steps in [10, 690] {
        assert_same_on_gpu(run.step(steps), 400);
    }
}

#[test]
fn the_gallerys_controls_look_the_same_on_both_renderers() {
    let scene = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery/scenes/Controls.scene.xml");
    assert_same_on_gpu(Run::open(scene, "").step(30), 200);
}
