//! The sound of the games that come with Playfield.

use playfield::prelude::*;

use super::Heard;
use crate::support::{RELEASED, Run};

fn folder(game: &str) -> String {
    format!("{}/games/{game}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn the_sample_games_have_music_and_effects_and_do_not_clip() {
    for game in [folder("star-skiff"), format!("{RELEASED}/foxfire")] {
        let recording = std::fs::read_to_string(format!("{game}/demo.input")).unwrap();
        let played = Heard::of(Run::open(&game, &recording), 6.0);
        let idle = Heard::of(Run::open(&game, ""), 6.0);
        assert_eq!(played.run.problems(), [""; 0]);
        assert!(
            idle.peak(5.0..6.0) > 0.1 && played.frames != idle.frames && played.peak(0.0..6.0) < 0.9,
            "{game}"
        );
    }
}

fn at_the_pond(recording: &str) -> Run {
    let run = Run::open(&folder("gallery"), recording);
    run.game.world_mut().flow.request(playfield::world::SceneAction::Switch("Sound".into()));
    run
}

#[test]
fn the_gallerys_fire_is_to_the_left_and_its_falls_to_the_right() {
    for (way, side) in [("left", 0), ("right", 1)] {
        let mut run = at_the_pond(&format!("0 press {way}"));
        audio::edit_bus(&mut run.step(200).game.world_mut(), "Music", |bus| bus.mute = true).unwrap();
        let heard = Heard::of(run, 1.0);
        let loudness = |side: usize| heard.frames.iter().map(|frame| frame[side].abs()).sum::<f32>();
        assert!(loudness(side) > loudness(1 - side) * 1.3 && heard.peak(0.0..1.0) > 0.05, "{way}");
    }
}
