//! Whole games on both back ends.

use playfield::Recording;
use playfield::document::Source;
use playfield::prelude::*;
use playfield::world::RendererChoice;

use crate::support::skip;

#[test]
fn the_sample_game_looks_the_same_on_both_renderers() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/games/star-skiff");
    let recording =
        Recording::parse(Source::new("demo.input", include_str!("../../games/star-skiff/demo.input")))
            .unwrap();
    let mut game = Game::open(folder, Options::default()).unwrap();
    for step in [10, 700] {
        while game.world().steps < step {
            recording.feed(&mut game);
            game.step();
        }
        game.use_renderer(RendererChoice::Software).unwrap();
        let software = game.picture().unwrap();
        if let Err(problem) = game.use_renderer(RendererChoice::Gpu) {
            return skip("PLAYFIELD_REQUIRE_GPU", problem.message());
        }
        let gpu = game.picture().unwrap();
        let differing = software.pixels.iter().zip(&gpu.pixels).filter(|(a, b)| a.abs_diff(**b) > 3).count();
        assert!(differing < software.pixels.len() / 2000, "{differing} channels differ at step {step}");
    }
}
