//! `play.screenshot`, and `--update`.

use std::fs;

use tempfile::TempDir;

use super::{assert_each_fails, failures, game, with_test};
use crate::support::{Output, playfield};

const ACCEPTED: &str = "tests/screenshots/menus/start.png";

/// Runs a test with this code, in a game that stays on disk from run to run.
fn run(folder: &TempDir, code: &str, flags: &[&str]) -> Output {
    fs::create_dir_all(folder.path().join("tests")).unwrap();
    fs::write(folder.path().join("tests/main.luau"), format!("test('it', function() {code}\nend)")).unwrap();
    playfield(folder, &[&["test"], flags].concat())
}

fn picture(folder: &TempDir, path: &str) -> image::RgbaImage {
    image::open(folder.path().join(path)).unwrap().into()
}

fn accepted_start() -> TempDir {
    let folder = game().on_disk();
    let output = run(&folder, "play.screenshot('menus/start')", &["--update"]);
    assert!(
        output.status == 0 && output.stdout.contains(&format!("accepted {ACCEPTED}")),
        "{}",
        output.stderr
    );
    folder
}

#[test]
fn a_screenshot_that_was_never_accepted_fails_and_leaves_its_picture() {
    let folder = game().on_disk();
    let output = run(&folder, "play.screenshot('start')", &[]);
    assert_eq!(output.status, 1);
    assert!(output.stderr.contains("there is no accepted screenshot tests/screenshots/start.png"));
    assert!(
        output.stderr.contains("look at tests/failures/start.actual.png; if it is right, run with --update")
    );
    assert_eq!(picture(&folder, "tests/failures/start.actual.png").get_pixel(8, 8).0, [255, 0, 0, 255]);
    assert_eq!(fs::read_to_string(folder.path().join("tests/failures/.gitignore")).unwrap(), "*\n");
    assert!(!folder.path().join("tests/screenshots").exists());
}

#[test]
fn a_change_fails_with_a_picture_of_the_difference_until_it_is_accepted() {
    let (folder, moved) = (accepted_start(), "play.find('Hero').x += 1 play.screenshot('menus/start')");
    let before = picture(&folder, ACCEPTED);
    let output = run(&folder, moved, &[]);
    assert!(output.stderr.contains(": 16 of 4096 pixels, by up to "), "{}", output.stderr);
    assert!(output.status == 1 && output.stderr.contains("from (4, 4) to (12, 11)"));
    let difference = picture(&folder, "tests/failures/menus/start.diff.png");
    let is_marked = |x| difference.get_pixel(x, 8).0[0].abs_diff(difference.get_pixel(x, 8).0[1]) > 100;
    assert_eq!((0..64).filter(|&x| is_marked(x)).collect::<Vec<_>>(), [4, 12]);
    let actual = picture(&folder, "tests/failures/menus/start.actual.png");
    assert!(picture(&folder, ACCEPTED) == before && actual != before);

    assert_eq!(run(&folder, moved, &["--update"]).status, 0);
    assert!(picture(&folder, ACCEPTED) == actual && !folder.path().join("tests/failures").exists());
    let again = run(&folder, moved, &["--update"]);
    assert!(again.status == 0 && !again.stdout.contains("accepted"));
}

#[test]
fn a_comparison_can_be_loosened_or_take_a_part() {
    let folder = accepted_start();
    let status = |change, options| {
        run(
            &folder,
            &format!("play.find('Hero').{change} play.screenshot('menus/start', {{ {options} }})"),
            &[],
        )
        .status
    };
    assert_eq!([status("x += 1", "strays = 16"), status("x += 1", "strays = 15")], [0, 1]);
    assert_eq!(
        [status("tint = '#fa0000'", "tolerance = 5"), status("tint = '#fa0000'", "tolerance = 4")],
        [0, 1]
    );

    let part = "play.screenshot('menus/start', { corner = vector.create(4, 4), size = vector.create(8, 6) })";
    assert!(run(&folder, part, &[]).stderr.contains("expected 64 x 64 pixels, found 8 x 6"));
    assert_eq!(run(&folder, part, &["--update"]).status, 0);
    assert!(picture(&folder, ACCEPTED) == image::RgbaImage::from_pixel(8, 6, [255, 0, 0, 255].into()));
}

#[test]
fn one_run_shows_every_screenshot_that_fails() {
    assert_eq!(
        failures(&with_test(game(), "", "pcall(play.screenshot, 'a')\nplay.screenshot('b')")).len(),
        2
    );
}

#[test]
fn update_accepts_nothing_from_a_test_that_fails_or_disagrees_with_itself() {
    let folder = game().on_disk();
    for rest in ["error('no')", "play.find('Hero').x += 1 play.screenshot('a')"] {
        assert_eq!(run(&folder, &format!("play.screenshot('a') {rest}"), &["--update"]).status, 1);
        assert!(!folder.path().join("tests/screenshots").exists());
    }
}

#[test]
fn a_damaged_screenshot_fails_until_it_is_accepted_again() {
    let (folder, code) = (accepted_start(), "play.screenshot('menus/start')");
    fs::write(folder.path().join(ACCEPTED), "version https://git-lfs").unwrap();
    assert!(run(&folder, code, &[]).stderr.contains(&format!("cannot use {ACCEPTED}")));
    assert_eq!([run(&folder, code, &["--update"]).status, run(&folder, code, &[]).status], [0, 0]);
}

#[test]
fn a_pixel_is_read_from_the_game_as_it_stands() {
    let code = r##"local hero = play.find("Hero")
        expect(play.pixel(hero)).toBe("#ff0000")
        hero.texture = "blue.png"
        expect(play.pixel(vector.create(11.9, 4))).toBe("#0000ff")
        play.pixel(vector.create(64, 0))"##;
    let outside = "tests/main.luau:5 error[test-failed]: (64, 0) is outside the game's 64 x 64 pixels";
    assert_eq!(failures(&with_test(game(), "", code)), [outside]);
}

#[test]
fn a_loop_of_screenshots_ends() {
    let output = run(&accepted_start(), "while true do play.screenshot('menus/start') end", &[]);
    assert!(output.status == 1 && output.stderr.contains("more than the limit of 100 screenshots"));
}

#[test]
fn a_screenshot_stays_inside_its_folder_and_the_game() {
    assert_each_fails(&[
        ("play.screenshot('../../red')", r#""../../red" cannot be a screenshot's name"#),
        (
            "play.screenshot('a', { tolerance = 255 })",
            "play.screenshot: tolerance must be from 0 to 254, not 255",
        ),
        ("play.screenshot('/a')", r#""/a" cannot be a screenshot's name"#),
        ("play.screenshot('a.png')", r#""a.png" cannot be a screenshot's name"#),
        (
            "play.screenshot('a', { corner = vector.create(60, 0), size = vector.create(8, 8) })",
            "8 x 8 pixels from (60, 0) are not a part of the game's 64 x 64",
        ),
        (
            "play.screenshot('a', { stray = 1 })",
            r#"play.screenshot has no option "stray"; did you mean "strays"?"#,
        ),
    ]);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link_out_of_the_project() {
    let (folder, outside) = (with_test(game(), "", "").on_disk(), tempfile::tempdir().unwrap());
    for name in ["tests/screenshots", "tests/failures"] {
        std::os::unix::fs::symlink(outside.path(), folder.path().join(name)).unwrap();
    }
    let output = run(&folder, "play.screenshot('a')", &["--update"]);
    assert!(output.status == 1 && output.stderr.contains("behind a link out of the project's folder"));
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
}
