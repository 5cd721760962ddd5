//! Slots, damage and folders.

use std::fs;
use std::process::Command;

use playfield::world::safe_file_name;

use super::*;

const COUNT: &str = "self.runs = 0 game.load() self.runs += 1 print(self.runs, game.save())";

#[test]
fn slots_are_listed_and_deleted() {
    let body =
        "print(game.hasSave(), game.load()) game.save(2) self.x = 1 game.save(2) game.save('a/b') game.save()
        print(table.concat(game.saves(), ','), game.hasSave(2), game.hasPreviousSave(2))
        game.deleteSave(2) print(table.concat(game.saves(), ','), game.hasSave(2), game.hasPreviousSave(2))";
    assert_eq!(
        on_ready(body).run(1).printed(),
        ["false false", "2,a/b,save true true", "a/b,save false false"]
    );
}

#[test]
fn a_damaged_save_is_reported_and_kept_and_the_previous_one_is_offered() {
    let mut store = MemoryStore::default();
    assert_eq!([(); 2].map(|()| play_on(&store, &on_ready(COUNT)).printed()), [["1 true"], ["2 true"]]);
    let cut_off = text_of(&store, "save.json")[..50].to_owned();
    store.write("save.json", cut_off.as_bytes()).unwrap();

    let body = "print(game.load(), self.runs, game.hasSave(), game.loadPrevious(), self.runs) self.runs = 9 game.save()";
    let run = play_on(&store, &on_ready(body));
    assert_eq!(run.printed(), ["false nil true true 1"]);
    assert_eq!(run.problems(), ["save.json:5 damaged-save: invalid JSON: the file ends early"]);
    assert!(run.game.problems()[0].fix().unwrap().contains(r#"game.loadPrevious("save")"#));
    assert_eq!(text_of(&store, "save.json.damaged1"), cut_off);
    assert!(text_of(&store, "save.json.bak").contains(r#""runs": 1"#));
}

#[test]
fn no_sort_of_damage_changes_a_global() {
    let field = |value: &str| format!(r#"{{"globals":{{"G":{{"a":1,"b":{value}}}}}}}"#);
    let damaged = [
        String::new(),
        "\0".repeat(64),
        "[]".into(),
        r#"{"formatVersion":2,"globals":{"G":{"a":1}}}"#.into(),
        r#"{"globals":{"G":{"a":1},"H":3}}"#.into(),
        field(r#"{"$vector":[1]}"#),
        field(r#"{"$table":[[null,1]]}"#),
        field(r#"{"$table":[[{"$number":"NaN"},1]]}"#),
        field(&("[".repeat(100_000) + &"]".repeat(100_000))),
    ];
    for text in damaged {
        let run = play_on(&holding("save.json", &text), &on_ready("print(game.load(), self.a)"));
        assert_eq!(run.printed(), ["false nil"], "{text:.80}");
        assert!(run.problems()[0].starts_with("save.json:1 damaged-save"), "{:?}", run.problems());
    }
}

#[test]
fn no_name_leaves_the_folder() {
    let names = ["../up", "..", "/abs", "C:\\x", "nul", "com1.x", "a\0b", "50%", "Dr. Who? ", "été"];
    assert_eq!(
        names.map(safe_file_name),
        [
            "%2E.%2Fup",
            "%2E%2E",
            "%2Fabs",
            "C%3A%5Cx",
            "%6Eul",
            "%63om1.x",
            "a%00b",
            "50%25",
            "Dr. Who%3F%20",
            "été"
        ]
    );
    let body = "print(game.save('../up'), game.saves()[1], game.save(''), game.save(string.rep('x', 300)), game.save('steam-stub'))";
    let folder = on_ready(body).on_disk();
    let output = playfield(&folder, &["run", ".", "--headless", "--frames", "1", "--saves", "kept/here"]);
    assert_eq!(output.stdout, "true\t../up\tfalse\tfalse\tfalse\n");
    assert!(folder.path().join("kept/here/%2E.%2Fup.json").is_file());
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error_and_the_game_plays_on() {
    let folder = on_ready(COUNT).on_disk();
    let output = playfield(&folder, &["run", ".", "--headless", "--frames", "1", "--saves", "project.xml"]);
    assert_eq!((output.status, output.stdout.as_str()), (1, "1\tfalse\n"));
    assert!(output.stderr.contains("error[write-failed]: could not save"), "{}", output.stderr);
}

#[test]
fn headless_runs_and_check_keep_nothing_unless_given_a_folder() {
    let (game, home) = (on_ready(&format!("{COUNT} game.quit()")).on_disk(), tempfile::tempdir().unwrap());
    let run = |arguments: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_playfield"));
        command.current_dir(&game).args(arguments.split(' '));
        command.env("HOME", home.path()).env("XDG_DATA_HOME", home.path());
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    run("check .");
    assert_eq!([(); 2].map(|()| run("run . --headless")), ["1\ttrue\n"; 2]);
    assert_eq!([(); 2].map(|()| run("run . --headless --saves kept")), ["1\ttrue\n", "2\ttrue\n"]);
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}
