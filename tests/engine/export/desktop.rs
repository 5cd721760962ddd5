//! Exported games, played.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::FileExt;
use std::path::Path;

use super::{assert_refused, names_in};
use crate::support::{Project, playfield, run_program};

#[test]
fn an_exported_game_plays_frame_for_frame_like_its_project() {
    let (top, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    assert_eq!(playfield(&top, &["new", "My Game", "--template", "platformer"]).status, 0);
    let exported = playfield(&top, &["export", "My Game", "--target", "linux", "-o", "dist"]);
    assert_eq!((exported.status, exported.stderr.as_str()), (0, ""));
    assert!(!exported.stdout.contains("larger"));
    assert_eq!(names_in(top.path().join("dist")), ["My-Game", "THIRD-PARTY-NOTICES.txt"]);
    let notices = fs::read_to_string(top.path().join("dist/THIRD-PARTY-NOTICES.txt")).unwrap();
    assert!(
        ["Roblox", "SIL OPEN FONT LICENSE", "\nwgpu ", "\nbox2d-rust "]
            .iter()
            .all(|part| notices.contains(part))
    );

    let outputs = ["last.png", "last.json", "sound.wav"];
    let flags = "--headless --frames 200 --screenshot last.png --dump last.json --audio-out sound.wav --input run.input";
    let flags: Vec<_> = flags.split(' ').collect();
    fs::write(
        top.path().join("run.input"),
        "10 press right\n15 press jump\n30 release jump\n80 press jump\n",
    )
    .unwrap();
    assert_eq!(
        playfield(&top, &[&["run", "My Game", "--record", "run.input"], &flags[..]].concat()).status,
        0
    );
    assert!(fs::read_to_string(top.path().join("run.input")).unwrap().contains(" hash "));

    fs::remove_dir_all(top.path().join("My Game")).unwrap();
    fs::rename(top.path().join("run.input"), elsewhere.path().join("run.input")).unwrap();
    let played = run_program(top.path().join("dist/My-Game"), &elsewhere, &flags);
    assert_eq!((played.status, played.stderr.as_str()), (0, ""));
    for name in outputs {
        assert!(
            fs::read(top.path().join(name)).unwrap() == fs::read(elsewhere.path().join(name)).unwrap(),
            "{name}"
        );
    }
}

#[test]
fn with_no_player_beside_it_the_command_stands_in_and_damage_is_still_named() {
    let project = Project::new(r#"<node><script name="Hello"/></node>"#)
        .script("Hello", r#"function S:ready() print("hello") end"#)
        .on_disk();
    let own = Path::new(env!("CARGO_BIN_EXE_playfield"));
    let alone = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::hard_link(own, alone.path().join("playfield")).unwrap();
    let exported = run_program(alone.path().join("playfield"), &project, &["export", "-o", "dist"]);
    assert!(
        exported.status == 0 && exported.stdout.contains("larger than it need be"),
        "{}",
        exported.stderr
    );

    let game = project.path().join("dist/Game");
    let play = || run_program(&game, &alone, &["--headless", "--frames", "2"]);
    assert_eq!(play().stdout, "hello\n");

    let (open, length) =
        (|| fs::File::options().write(true).open(&game).unwrap(), game.metadata().unwrap().len());
    open().write_all_at(b"scratch", length - 20).unwrap();
    assert_refused(&play(), "the game's pack is damaged: its content does not match its checksum");
    open().set_len(length - 20).unwrap();
    assert_refused(&play(), "the game's pack is damaged: it is cut short");
}

#[test]
fn the_player_alone_says_what_it_is_for() {
    assert_refused(
        &run_program(env!("CARGO_BIN_EXE_playfield-player"), ".", &[]),
        "this player holds no game",
    );
}
