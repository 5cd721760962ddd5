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
