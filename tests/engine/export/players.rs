//! Exports for other systems, and those that are refused.

use std::fs;

use playfield::document::Document;
use playfield::pack::{PLAYER_MARK, Pack};
use playfield::world::Files;

use super::{assert_refused, export_with, names_in, windows_player};
use crate::support::{Project, playfield};

fn mac_player() -> Vec<u8> {
    [&[0xcf, 0xfa, 0xed, 0xfe], PLAYER_MARK.as_bytes()].concat()
}

#[test]
fn a_windows_game_has_no_console_and_its_pack_in_place_of_symbols_or_an_earlier_pack() {
    let project = Project::new("").settings(r#"name="../Ça va: 2?""#, "").on_disk();
    let game = project.path().join("out/Ça-va-2.exe");
    assert_eq!(export_with(&windows_player(), &project, "windows", &[]).status, 0);
    assert_eq!(names_in(project.path().join("out")), ["THIRD-PARTY-NOTICES.txt", "Ça-va-2.exe"]);
    let bytes = fs::read(&game).unwrap();
    assert_eq!((bytes[64 + 92], &bytes[64 + 12..][..8]), (2, &[0; 8][..]));
    assert!(Pack::from_bytes(bytes[1024..].into()).unwrap().read("project.xml").is_ok());

    assert_eq!(export_with(&bytes, &project, "windows", &[]).status, 0);
    assert_eq!(fs::read(game).unwrap(), bytes);
}

#[test]
fn a_mac_game_is_a_bundle_whose_player_keeps_its_signature() {
    let project = Project::new("").settings(r#"name="R&amp;D &lt;2>""#, "").on_disk();
    assert_eq!(export_with(&mac_player(), &project, "macos", &[]).status, 0);
    let read = |path| fs::read(project.path().join("out/R-D-2.app/Contents").join(path)).unwrap();
    assert_eq!(read("MacOS/R-D-2"), mac_player());
    assert!(Pack::from_bytes(read("Resources/game.pack")).unwrap().read("project.xml").is_ok());
    let description = Document::from_bytes("Info.plist", read("Info.plist")).unwrap();
    assert!(
        description
            .root()
            .descendants()
            .any(|element| element.name() == "string" && element.text() == "R&D <2>")
    );
}

#[test]
fn a_player_that_would_not_run_the_game_is_refused() {
    let project = Project::new("").on_disk();
    let mut older = windows_player();
    older[600..700].fill(0);
    let cases = [
        (mac_player(), "this program is for macOS, not Windows"),
        (older, "this is not a player of Playfield"),
        (windows_player()[..800].into(), "not a whole 64-bit program"),
        (Vec::new(), "not a whole 64-bit program"),
    ];
    for (player, words) in cases {
        assert_refused(&export_with(&player, &project, "windows", &[]), words);
    }
    let other = if cfg!(windows) { "linux" } else { "windows" };
    assert_refused(
        &playfield(&project, &["export", "--target", other, "-o", "out"]),
        "give it as --player PATH",
    );
    assert!(!project.path().join("out").exists());
}

#[test]
fn errors_stop_an_export_and_warnings_do_not() {
    let wrong_case = Project::new(r#"<node kind="Sprite" texture="Red.png"/>"#).on_disk();
    assert_refused(&export_with(&windows_player(), &wrong_case, "windows", &[]), "differs in letter case");
    assert!(!wrong_case.path().join("out").exists());

    let misspelt = Project::new(r#"<node kind="Sprite" textur="red.png"/>"#).on_disk();
    let output = export_with(&windows_player(), &misspelt, "windows", &[]);
    assert_eq!((output.status, output.stderr.matches("warning[").count()), (0, 1));
}

#[test]
fn a_game_with_rust_scripts_is_exported_unchecked() {
    let project = Project::new(r#"<node><script name="InRust"/></node>"#).on_disk();
    assert_refused(&export_with(&windows_player(), &project, "windows", &[]), "missing-script");
    assert_eq!(export_with(&windows_player(), &project, "windows", &["--no-check"]).status, 0);
}

#[test]
fn an_export_that_cannot_be_written_leaves_the_folder_as_it_was() {
    let project =
        Project::new("").file("out/Game.exe", "old").file("out/THIRD-PARTY-NOTICES.txt/mine", "").on_disk();
    assert_refused(&export_with(&windows_player(), &project, "windows", &[]), "nothing was exported");
    assert_eq!(fs::read(project.path().join("out/Game.exe")).unwrap(), b"old");

    let project = Project::new("").file("out/Game.app/Contents/Resources", "in the way").on_disk();
    assert_refused(&export_with(&mac_player(), &project, "macos", &[]), "nothing was exported");
    assert_eq!(names_in(project.path().join("out")), ["Game.app"]);
    assert_eq!(names_in(project.path().join("out/Game.app/Contents")), ["Resources"]);
}
