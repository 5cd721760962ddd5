//! Finding tests, and what the command prints.

use playfield::prelude::*;

use super::{assert_passes, failures, game, run, with_test};
use crate::support::{Project, playfield};

fn suite() -> Project {
    let walking = r#"local steps = require("./shared/steps")
test("walks", function() print("quiet") steps.walk(2, 10) end)
test("runs", function()
    print("on my", "way\nnow")
    steps.walk(3, 14)
end)
test("flies", { skip = "no wings yet" }, function() error("ran") end)"#;
    let steps = r#"return { walk = function(count, x)
    play.press("right") play.steps(count)
    expect(play.find("Hero").x).toBe(x)
end }"#;
    game()
        .file("tests/walking.luau", walking)
        .file("tests/shared/steps.luau", steps)
        .file("tests/menus/title.luau", "require('../walking') test('opens', function() end)")
}

#[test]
fn the_output_lists_each_test_and_then_each_failure_in_full() {
    let output = run(&suite(), &[]);
    let results = "tests/menus/title.luau
  ok    opens
tests/walking.luau
  ok    walks
  FAIL  runs
  skip  flies (no wings yet)

FAIL tests/walking.luau: runs (game.step is 4)
  printed:
  > on my\tway
  > now

2 passed, 1 failed, 1 skipped";
    assert_eq!((output.status, output.stdout.rsplit_once(" in ").unwrap().0), (1, results));
    let diagnostic = r#"tests/shared/steps.luau:3:5: error[test-failed]: expected 14, found 11
    3 | expect(play.find("Hero").x).toBe(x)
      | ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
  help: it was called from tests/walking.luau:5
"#;
    assert_eq!(output.stderr, diagnostic);
}

#[test]
fn a_filter_or_a_file_picks_tests() {
    let folder = suite().on_disk();
    let passed = |within: &str, arguments: &[&str]| {
        let output = playfield(folder.path().join(within), &[&["test"], arguments].concat());
        assert_eq!(output.status, 0, "{}", output.stderr);
        output.stdout.lines().filter_map(|line| line.strip_prefix("  ok    ")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(passed("", &["--filter", "WALKS"]), "walks");
    assert_eq!(passed("", &["project.xml", "--filter", "menus/"]), "opens");
    assert_eq!(passed("", &["tests/menus/title.luau"]), "opens");
    assert_eq!(passed("tests/menus", &["title.luau"]), "opens");
}

#[test]
fn finding_no_test_is_a_failure() {
    let none = ["project.xml:1 error[no-tests]: there are no tests"];
    assert_eq!(failures(&game()), none);
    assert_eq!(failures(&game().file("tests/shared.luau", "return {}")), none);
    let output = run(&suite(), &["--filter", "swims"]);
    assert!(
        output.status == 1
            && output.stderr.contains(r#"no test has "swims" in its name or its file's, out of 4"#)
    );
    let output = playfield(suite().on_disk(), &["test", "scripts/Hero.luau"]);
    assert!(output.status == 1 && output.stderr.contains("neither a project nor one of its test files"));
}

#[test]
fn a_file_that_does_not_load_fails_and_the_others_run() {
    let output = run(&suite().file("tests/broken.luau", "test("), &["--filter", "walks"]);
    assert!(
        output.stdout.starts_with("tests/broken.luau\n  FAIL  (loading the file)\n"),
        "{}",
        output.stdout
    );
    assert!(output.status == 1 && output.stdout.contains("1 passed, 1 failed"));
}

#[test]
fn tests_are_no_part_of_the_game() {
    let project = suite().script("Tally", "function S:ready() self.sees = { test, expect, play } end");
    assert_eq!(project.check(), [""; 0]);
    let names_a_test = project.clone().scene("Other", "", r#"<node><script name="walking"/></node>"#);
    assert!(names_a_test.check()[0].contains("missing-script"));
    let tested = with_test(project, "", "expect(globals.Tally.sees).toBe({})");
    assert_eq!(run(&tested, &["--filter", "main.luau"]).status, 0);
}

#[test]
fn a_test_file_reads_as_people_save_it() {
    let text = "\u{feff}test('é', function()\r\n\texpect(#'é').toBe(2)\r\nend)\r\n";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let project = game().file("tests/a b.luau", text).file("tests/wide é.luau", utf16);
    assert_eq!(assert_passes(&project).stdout.matches("ok    é").count(), 2);
}

/// Moves right.
#[derive(Props)]
struct Drift {
    /// Pixels a step.
    #[prop(default = 2.0)]
    speed: f32,
}

impl Script for Drift {
    fn update(&mut self, context: &mut ScriptContext<'_>, _dt: f32) -> ScriptResult {
        context.transform().position.x += self.speed;
        Ok(())
    }
}

fn test_the_raft(code: &str) {
    let project = Project::new(r#"<node name="Raft"><script name="Drift"/></node>"#);
    playfield::run_tests(with_test(project, "", code).on_disk(), |registry| {
        registry.script::<Drift>();
    });
}

#[test]
fn a_game_with_rust_scripts_runs_its_tests_from_cargo() {
    test_the_raft("local raft = play.find('Raft') raft.speed = 5 play.steps() expect(raft.x).toBe(7)");
}

#[test]
#[should_panic = "did not pass"]
fn a_luau_test_that_fails_fails_the_rust_test() {
    test_the_raft("expect(play.find('Raft').x).toBe(0)");
}
