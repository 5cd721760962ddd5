//! What a released Playfield made must keep opening and playing. `tests/released` holds projects, recordings,
//! a save and a pack as version 0.1.0 left them: add to it, and never change what is there.

use std::fs;

use playfield::Recording;
use playfield::document::Source;
use playfield::pack::Pack;
use playfield::prelude::*;

use crate::support::{RELEASED, Run, playfield};

/// What the tally prints once it has loaded its save.
const SAVED_TALLY: &str = "2 3, -4, 0 inf été 40 été 100";

#[track_caller]
fn succeed(arguments: &[&str]) -> String {
    let output = playfield(RELEASED, arguments);
    assert_eq!((output.status, output.stderr.as_str()), (0, ""), "{}", output.stdout);
    output.stdout
}

#[test]
fn a_released_project_passes_check_and_its_own_tests() {
    succeed(&["check", "foxfire", "tally", "--deny-warnings"]);
    assert!(succeed(&["test", "foxfire", "--deny-warnings"]).contains("14 passed"));
}

#[test]
fn a_released_recording_plays_without_diverging() {
    assert!(include_str!("../released/foxfire.input").contains("\n1505 hash 1 "));
    succeed(&["run", "foxfire", "--headless", "--input", "foxfire.input"]);
}

#[test]
fn a_released_save_loads() {
    let printed = succeed(&["run", "tally", "--headless", "--frames", "1", "--saves", "tally-saves"]);
    assert_eq!(printed.trim_end().replace('\t', " "), SAVED_TALLY);
}

#[test]
fn a_released_pack_plays_its_recording_from_the_save_that_it_holds() {
    let pack = Pack::from_bytes(fs::read(format!("{RELEASED}/tally.pack")).unwrap()).unwrap();
    let recording =
        Recording::parse(Source::new("tally.input", include_str!("../released/tally.input"))).unwrap();
    let mut options = Options::default();
    recording.prepare(&mut options);
    let mut run = Run::start(Location::new(pack, "project.xml").unwrap(), options);
    for _ in 0..recording.steps() {
        recording.feed(&mut run.game);
        recording.verify(&mut run.step(1).game);
    }
    assert_eq!(run.problems(), [""; 0]);
    assert_eq!((run.printed(), run.game.state_hash()), (vec![SAVED_TALLY.into()], 0xcf32_8b81_60af_6bb9));
}
