//! `--junit`.

use playfield::document::{Document, Element};

use super::game;
use crate::support::{Project, playfield};

fn results(project: &Project) -> Document {
    let folder = project.on_disk();
    assert_eq!(playfield(&folder, &["test", "--junit", "out/results.xml"]).status, 1);
    Document::from_bytes("results.xml", std::fs::read(folder.path().join("out/results.xml")).unwrap())
        .unwrap()
}

fn totals(element: Element<'_>) -> [&str; 4] {
    ["tests", "failures", "errors", "skipped"].map(|name| element.get(name).unwrap())
}

#[test]
fn the_file_has_each_test_and_keeps_users_text_as_text() {
    let tests = r#"test([[<b> & "c" ]]..']]>', function() print("</system-out>\27[0m") expect("<").toBe("&") end)
        test("errs", function() play.find("Hero"):trip() end)
        test("later", { skip = "not <yet>" }, function() end)"#;
    let project = game().file("tests/a&b.luau", tests).file("tests/z.luau", "test('fine', function() end)");
    let document = results(&project);
    let suites: Vec<_> = document.root().children().collect();
    assert_eq!([totals(document.root()), totals(suites[1])], [["4", "1", "1", "1"], ["1", "0", "0", "0"]]);
    assert_eq!(suites[0].get("name"), Some("tests/a&b.luau"));

    let cases: Vec<_> = suites[0].children().collect();
    assert_eq!(cases[0].get("name"), Some(r#"<b> & "c" ]]>"#));
    let verdicts = cases.iter().map(|case| case.children().next().unwrap());
    assert_eq!(
        verdicts.map(|verdict| (verdict.name(), verdict.get("message").unwrap())).collect::<Vec<_>>(),
        [("failure", r#"expected "&", found "<""#), ("error", "tripped"), ("skipped", "not <yet>")]
    );
    assert!(document.text().contains(r"<system-out>&lt;/system-out&gt;\u{1b}[0m</system-out>"));
    assert!(document.text().contains(">tests/a&amp;b.luau:1:1: error[test-failed]"));
}

#[test]
fn a_run_that_finds_no_tests_writes_an_error() {
    assert_eq!(totals(results(&game()).root()), ["1", "0", "1", "0"]);
}

#[test]
fn it_never_writes_over_a_games_file() {
    for name in ["project.xml", "scenes/Main.scene.xml", "tests/main.luau"] {
        assert_eq!(playfield(game().on_disk(), &["test", "--junit", name]).status, 2);
    }
}
