//! The gallery's Flow scene, played by recordings.

use playfield::prelude::*;

use crate::support::*;

const SCENE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery/scenes/Flow.scene.xml");

fn taps(keys: &[(u64, &str)]) -> String {
    keys.iter().map(|(step, key)| format!("{step} key {key} down\n{} key {key} up\n", step + 1)).collect()
}

/// Walks from the bell to a door, counted from 1, and goes in at step 150.
fn enter(door: u64) -> Run {
    let mut run = Run::open(
        SCENE,
        &format!("1 press right\n{} release right\n150 press up\n151 release up", 19 * door - 9),
    );
    run.step(151);
    run
}

#[test]
fn each_door_leads_from_night_to_dawn_behind_its_own_transition() {
    let cover = Color::hex(0x0b0d1c);
    // The middles of the left, right, top and bottom edges, and of the screen.
    let places = [(2, 360), (1277, 360), (640, 2), (640, 717), (640, 360)];
    let covered = ["", "R", "L", "B", "T", "LRTB"];
    for (door, expected) in (1..).zip(covered) {
        let mut run = enter(door);
        let picture = run.step(if door == 6 { 18 } else { 8 }).picture();
        let hidden = places.iter().zip("LRTBM".chars()).filter(|((x, y), _)| picture.pixel(*x, *y) == cover);
        assert_eq!(String::from_iter(hidden.map(|(_, name)| name)), expected, "door {door}");
        assert_eq!(run.get("Garden", "texture"), "art/gate_night.png");
        assert_eq!(run.step(50).get("Garden", "texture"), "art/gate_dawn.png");
        assert_eq!(run.position("Fox").x, 108.0 + 152.0 * door as f32);
        assert_eq!(run.problems(), [""; 0]);
    }
}

#[test]
fn the_last_door_goes_by_the_loading_scene_whose_bar_fills() {
    let (mut run, mut shown) = (enter(7), Vec::new());
    for _ in 0..120 {
        if run.step(1).game.world().scene().name == "FlowLoading" {
            shown.push(run.get("Bar", "filled"));
        }
    }
    assert_eq!([&shown[0], &shown[shown.len() - 1]], ["0", "1"]);
    assert_eq!(run.get("Garden", "texture"), "art/gate_dawn.png");
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_strike_stops_time_for_a_moment_and_down_slows_it_until_the_scene_is_left() {
    let mut run = Run::open(SCENE, &(taps(&[(5, "Space")]) + "70 press down"));
    let mut lengths = Vec::from_iter((0..80).map(|_| (run.step(1).game.world().clock.dt() * 600.0).round()));
    lengths.dedup();
    assert_eq!(lengths, [10.0, 0.0, 10.0, 2.0]);
    assert_eq!(run.get("Purse", "text"), "1");
    run.game.world_mut().flow.request(playfield::world::SceneAction::Switch("Lighting".into()));
    assert_eq!(run.step(90).game.world().clock.scale(), 1.0);
}

#[test]
fn loading_brings_back_the_coins_and_the_place_of_the_save() {
    let keys = taps(&[(2, "F9"), (5, "Space"), (60, "F5"), (70, "Space"), (150, "F9")]);
    let mut run = Run::open(SCENE, &(keys + "120 press right\n140 release right"));
    let start = run.step(4).position("Fox");
    assert_eq!(run.get("Note", "text"), "Nothing has been saved yet");
    assert_eq!((run.step(141).get("Purse", "text"), run.position("Fox") == start), ("2".into(), false));
    assert_eq!((run.step(60).get("Purse", "text"), run.position("Fox")), ("1".into(), start));
    assert_eq!(run.problems(), [""; 0]);
}
