//! The ways in which programs save.

use std::fs::{self, File};

use playfield::prelude::*;

use super::{hero, square};
use crate::support::{BLUE, GREEN, RED, playfield};

#[test]
fn a_file_that_is_renamed_over_the_real_one_reloads() {
    let mut live = hero().live();
    live.write("red.png.tmp", square(GREEN));
    fs::rename(live.place("red.png.tmp"), live.place("red.png")).unwrap();
    assert_eq!(live.wait(150).pixel(4, 4), GREEN);
    assert_eq!(live.reloads, [["red.png"]]);
}

#[test]
fn a_file_that_is_moved_away_stays_in_use_until_another_takes_its_name() {
    let mut live = hero().live();
    live.delete("red.png");
    live.wait(900).assert_sound();
    live.wait(300);
    assert_eq!(live.problems(), [r#"red.png:1 missing-file: there is no file "red.png""#]);
    assert_eq!(live.pixel(4, 4), RED);

    assert_eq!(live.save("red.png", square(BLUE)).pixel(4, 4), BLUE);
    live.assert_sound();
}

#[test]
fn a_file_that_is_emptied_and_then_filled_bit_by_bit_reloads_once_it_is_whole() {
    let (mut live, bytes) = (hero().live(), square(GREEN));
    live.write("red.png", "");
    live.wait(500);
    for length in [10, 30, 50] {
        live.write("red.png", &bytes[..length]);
        live.wait(50);
    }
    assert!(live.reloads.is_empty());
    assert_eq!(live.save("red.png", &bytes).pixel(4, 4), GREEN);
    assert_eq!(live.reloads, [["red.png"]]);
}

#[test]
fn a_locked_file_reloads_once_when_it_is_let_go() {
    let mut live = hero().live();
    live.write("red.png", square(BLUE));
    live.wait(20).write("red.png", square(GREEN));
    let lock = File::open(live.place("red.png")).unwrap();
    lock.lock().unwrap();
    assert_eq!(live.wait(1500).pixel(4, 4), RED);
    // It does not hold the others up for ever.
    assert_eq!(live.edit_scene(r#"y="4""#, r#"y="5""#).get("Hero", "y"), "5");

    lock.unlock().unwrap();
    assert_eq!(live.wait(1500).pixel(4, 4), GREEN);
    assert_eq!(live.reloads, [["scenes/Main.scene.xml"], ["red.png"]]);
}

#[test]
fn a_save_before_the_first_look_is_not_missed() {
    let mut live = hero().live();
    assert_eq!(live.save("red.png", square(GREEN)).pixel(4, 4), GREEN);
}

#[test]
fn files_that_the_game_does_not_use_reload_nothing() {
    let mut live = hero().live();
    for path in ["green.png", "notes.txt", "scenes/.Main.scene.xml.swp", "scenes/Main.scene.xml~"] {
        live.save(path, "scribbles");
    }
    assert!(live.reloads.is_empty());
}

#[test]
fn a_file_that_was_missing_is_picked_up_though_its_folder_was_missing_too() {
    let mut live =
        hero().scene("Main", "", r#"<node kind="Sprite" x="4" y="4" texture="art/new/hero.png"/>"#).live();
    assert_eq!(live.problems().len(), 1);
    assert_eq!(live.save("art/new/hero.png", square(BLUE)).pixel(4, 4), BLUE);
    live.assert_sound();
    assert_eq!(live.save("art/new/hero.png", square(GREEN)).pixel(4, 4), GREEN);
}

#[test]
fn a_game_that_is_not_reloadable_stays_as_it_is() {
    let folder = hero().on_disk();
    let mut game = Game::open(folder.path(), Options::default()).unwrap();
    game.step();
    fs::write(folder.path().join("red.png"), square(GREEN)).unwrap();
    assert!(!game.reload(&["red.png"]));
    assert_eq!(game.picture().unwrap().pixel(4, 4), RED);
}

#[test]
fn watching_changes_nothing_about_a_run() {
    let folder = tempfile::tempdir().unwrap();
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/games/foxfire");
    let dump = |flag| {
        let input = format!("{game}/demo.input");
        let arguments =
            ["run", game, "--headless", "--frames", "300", "--input", &input, "--dump", "a.json", flag];
        assert_eq!(playfield(&folder, &arguments).status, 0);
        fs::read_to_string(folder.path().join("a.json")).unwrap()
    };
    assert_eq!(dump("--watch"), dump("--no-watch"));
}

#[test]
fn a_run_in_a_window_follows_a_save_and_exits_cleanly_once_its_error_is_mended() {
    let Some(desktop) = crate::window::Desktop::start() else { return };
    let folder = super::scripted("function S:update() print('waiting') error('oops') end").on_disk();
    let mut game = desktop.play(folder.path(), &["--renderer", "Software"]);
    assert_eq!(game.next_line(), "waiting");
    fs::write(
        folder.path().join("scripts/Hero.luau"),
        "return { update = function() game.quit() print('mended') end }",
    )
    .unwrap();
    assert_eq!(game.next_line(), "mended");
    assert!(game.child.wait().unwrap().success());
}

#[test]
fn a_file_that_another_program_keeps_writing_holds_nothing_up() {
    let mut live = hero().live();
    live.write("red.png", square(GREEN));
    for line in 0..5 {
        live.write("log.txt", line.to_string());
        live.wait(30);
    }
    assert_eq!(live.pixel(4, 4), GREEN);
}
