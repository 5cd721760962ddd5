//! Tests that play a recording.

use super::{assert_passes, failures, game, with_test};
use crate::support::playfield;

const OPTIONS: &str = "recording = 'tests/walk.input'";

#[test]
fn a_recording_plays_as_the_test_waits_and_does_not_use_up_its_time() {
    let code = r#"
        local hero = play.find("Hero")
        expect(hero.x).toBe(9)
        waitFor(hero, "onJump")
        expect(game.step).toBe(21)
        play.finishRecording()
        expect({ game.step, hero.x, hero.jumps }).toBe({ 4001, 18, 1 })
        wait(60)"#;
    let recording = "0 press right\n10 release right\n20 press jump\n4000 release jump";
    assert_passes(&with_test(game().file("tests/walk.input", recording), OPTIONS, code));
}

#[test]
fn a_recording_is_played_to_its_end_after_the_test() {
    let fragile =
        game().script("Tally", "function S:update() assert(not input.pressed('jump'), 'cracked') end");
    let found = failures(&with_test(fragile.file("tests/walk.input", "100 press jump"), OPTIONS, ""));
    assert!(found[0].contains("cracked"), "{found:?}");
}

#[test]
fn a_recorded_run_brings_its_seed_and_fails_at_the_first_step_that_differs() {
    let lucky = game().script("Tally", "function S:update() self.roll = math.random(1e9) end");
    let folder = lucky.clone().file("keys.input", "10 press right\n200 release right").on_disk();
    let flags = ["run", ".", "--headless", "--seed", "9", "--input", "keys.input", "--record", "run.input"];
    assert_eq!(playfield(&folder, &flags).status, 0);
    let recorded = lucky.file("tests/walk.input", std::fs::read(folder.path().join("run.input")).unwrap());
    let looks = "play.watch(play.find('Hero'), 'onJump') wait(1) play.pixel(vector.zero)";
    assert_passes(&with_test(recorded.clone(), OPTIONS, looks));

    let first = |project, code| failures(&with_test(project, OPTIONS, code)).remove(0);
    let faster = first(recorded.clone(), "play.steps(149) play.find('Hero').x += 1");
    assert!(
        faster.contains("error[diverged]: the run first differs from the recording at step 150"),
        "{faster}"
    );
    let cut_short = first(recorded, "game.quit()");
    assert!(cut_short.contains("the game has quit, and its recording goes on for 201 steps"), "{cut_short}");
}

#[test]
fn a_recording_that_cannot_be_played_fails_its_test() {
    let first =
        |recording| failures(&with_test(game().file("tests/walk.input", recording), OPTIONS, "")).remove(0);
    assert!(first("\n5 prses jump").starts_with("tests/walk.input:2 error[invalid-file]"));
    assert!(first("99999999999 press jump").starts_with("tests/main.luau:1 error[limit]"));
}
