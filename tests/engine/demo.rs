//! `playfield demo`.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use crate::support::playfield;

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/foxfire");

#[test]
fn with_no_display_the_demo_plays_its_recording_whatever_the_player_has_saved() {
    let (folder, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let saves = data.path().join("Foxfire/saves");
    let [input, saves_flag] = [format!("--input={GAME}/demo.input"), format!("--saves={}", saves.display())];
    let played =
        playfield(&folder, &["run", GAME, "--headless", &input, &saves_flag, "--screenshot=run.png"]);
    assert_eq!((played.status, played.stderr.as_str()), (0, ""));
    let saved = || {
        let paths = fs::read_dir(&saves).into_iter().flatten().map(|entry| entry.unwrap().path());
        BTreeMap::from_iter(paths.map(|path| (path.clone(), fs::read(path).unwrap())))
    };
    let before = saved();

    let mut demo = Command::new(env!("CARGO_BIN_EXE_playfield"));
    demo.arg("demo").current_dir(&folder).env("XDG_DATA_HOME", data.path());
    let output = demo.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    assert!(String::from_utf8_lossy(&output.stdout).contains("no display"));
    let [ours, theirs] = ["demo.png", "run.png"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(ours == theirs);
    assert_eq!(saved(), before);
}

#[test]
fn the_program_holds_the_games_scripts_and_none_of_its_tests() {
    let program = fs::read(env!("CARGO_BIN_EXE_playfield")).unwrap();
    let program = String::from_utf8_lossy(&program);
    for (folder, is_held) in [("scripts", true), ("tests", false)] {
        let paths = fs::read_dir(format!("{GAME}/{folder}")).unwrap().map(|entry| entry.unwrap().path());
        let script = paths.filter(|path| path.extension().is_some_and(|ending| ending == "luau")).min();
        assert_eq!(program.contains(&fs::read_to_string(script.unwrap()).unwrap()), is_held, "{folder}");
    }
}
