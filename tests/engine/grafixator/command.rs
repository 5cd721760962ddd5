use std::path::Path;

use super::*;
use crate::support::playfield;

/// A folder with a map and its sheet, but not its sprites' image.
fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let map = Map::new("12.").tile(2, "HERO_CHARACTER:charSpeed=2").sprite("It", &[0], "(32,0)", "");
    fs::write(folder.path().join("cave.xml"), map.text()).unwrap();
    fs::write(folder.path().join("sheet.png"), sheet()).unwrap();
    folder
}

fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn import_writes_a_project_with_only_the_scripts_it_needs_and_ends_with_what_was_lost() {
    let folder = folder();
    let output = playfield(&folder, &["import", "cave.xml", "-o", "games/cave"]);
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    let list =
        "Not carried over:\n  - Placeholders stand in for an image: there is no file \"sprites.png\".\n";
    assert!(output.stdout.ends_with(list), "{}", output.stdout);

    let game = folder.path().join("games/cave");
    assert_eq!(names(&game), ["README.md", "art", "components", "maps", "project.xml", "scenes", "scripts"]);
    assert_eq!(names(game.join("scripts")), ["Hero.luau", "Walk.luau", "fourWays.luau"]);
    assert_eq!(fs::read(game.join("art/sheet.png")).unwrap(), sheet());
    assert_eq!(playfield(&game, &["check", ".", "--deny-warnings"]).status, 0);
}

#[test]
fn import_fills_an_empty_folder_and_refuses_one_that_has_files() {
    let folder = folder();
    let game = folder.path().join("game");
    fs::create_dir(&game).unwrap();
    assert_eq!(playfield(&game, &["import", "../cave.xml", "-o", "."]).status, 0);
    fs::write(game.join("project.xml"), "mine").unwrap();

    for (target, why) in
        [("game", "the folder already has files"), ("sheet.png", "this is a file, not a folder")]
    {
        let output = playfield(&folder, &["import", "cave.xml", "-o", target]);
        assert!(output.status == 1 && output.stderr.contains(why), "{}", output.stderr);
    }
    assert_eq!(fs::read_to_string(game.join("project.xml")).unwrap(), "mine");
}

#[test]
fn a_failed_import_leaves_nothing_behind() {
    let folder = folder();
    let too_long = format!("new/{}", "x".repeat(300));
    let output = playfield(&folder, &["import", "cave.xml", "-o", &too_long]);
    assert!(output.status == 1 && output.stderr.contains("error[write-failed]"), "{}", output.stderr);

    fs::write(folder.path().join("cave.xml"), &Map::new("1").text()[..200]).unwrap();
    let output = playfield(&folder, &["import", "cave.xml", "-o", "game"]);
    assert!(output.status == 1 && output.stderr.starts_with("cave.xml:3:"), "{}", output.stderr);
    assert_eq!(names(&folder), ["cave.xml", "sheet.png"]);
}
