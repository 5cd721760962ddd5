use super::refusals::assert_refused;
use super::*;

const MEADOW: &str = "tests/screenshots/meadow.png";

/// A project with a test that takes a screenshot, and the file that it has accepted.
fn shooting(argument: &str, file: &str) -> Project {
    let test = format!("test('meadow', function() play.screenshot({argument}) end)");
    Project::new("").file("tests/looks.luau", test).file(file, square())
}

#[test]
fn a_screenshot_is_renamed_in_its_test_and_stays_where_tests_look() {
    let (before, new) = (shooting("'meadow'", MEADOW), "tests/screenshots/forest/start.png");
    assert_eq!(assert_moves(&before, [MEADOW, new], &shooting("'forest/start'", new)).stderr, "");
    for paths in
        [[MEADOW, "meadow.png"], [MEADOW, "tests/screenshots/meadow"], ["tests/screenshots", "tests/shots"]]
    {
        assert_refused(&before, paths, "a screenshot stays under tests/screenshots/");
    }
}

#[test]
fn a_screenshot_whose_name_is_built_is_warned_of() {
    let new = "tests/screenshots/start.png";
    for (argument, warnings) in [("name", 1), ("`mea{rest}`", 1), ("'mea' .. rest", 1), ("'cave' .. rest", 0)]
    {
        let said = assert_moves(&shooting(argument, MEADOW), [MEADOW, new], &shooting(argument, new)).stderr;
        assert_eq!(said.matches(&format!("may lead to {MEADOW}")).count(), warnings, "{argument}: {said}");
    }
}

#[test]
fn a_test_that_leaves_the_tests_is_warned_of() {
    let folder = shooting("'meadow'", MEADOW).on_disk();
    let output = playfield(&folder, &["mv", "tests", "spec"]);
    assert_eq!(output.status, 0);
    assert!(
        output
            .stderr
            .starts_with("spec/looks.luau:1:1: warning[not-rewritten]: this is no longer run as a test")
    );
}
