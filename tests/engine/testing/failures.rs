//! Tests that go wrong in other ways than by a check, and those that would never end.

use super::{assert_each_fails, assert_passes, failures, game, run, with_test};

#[test]
fn an_error_in_the_game_fails_the_test_at_once() {
    let broken = game().script("Tally", "function S:update() assert(game.step < 5, 'too late') end");
    let project = with_test(broken, "", "pcall(wait, 1) print('went on')");
    let output = run(&project, &[]);
    assert!(
        output.stdout.contains("FAIL tests/main.luau: it (game.step is 6)")
            && !output.stdout.contains("went on")
    );
    assert!(failures(&project)[0].starts_with("scripts/Tally.luau:1 error[script-error]: too late"));
}

#[test]
fn any_error_fails_the_test_from_loading_to_the_games_end() {
    let first = |project, code| failures(&with_test(project, "", code)).remove(0);
    let missing = game().scene("Main", "", r#"<node kind="Sprite" texture="none.png"/>"#);
    assert!(first(missing, "").starts_with("scenes/Main.scene.xml:2 error[missing-file]"));
    assert!(
        first(game(), "scene.spawn('no.component.xml')").starts_with("tests/main.luau:1 error[missing-file]")
    );
    assert_eq!(first(game(), "play.find('Hero'):trip()"), "scripts/Hero.luau:7 error[script-error]: tripped");
    let at_the_end = game().script("Tally", "function S:destroy() error('late') end");
    assert!(first(at_the_end, "").starts_with("scripts/Tally.luau:1 error[script-error]: late"));
    assert!(
        first(game().file("project.xml", "<project"), "").starts_with("project.xml:1 error[invalid-xml]")
    );
}

#[test]
fn a_warning_is_shown_once_and_fails_only_on_request() {
    let project = game()
        .scene("Main", "", r#"<node colour="red"/>"#)
        .file("tests/main.luau", "test('a', function() end) test('b', function() end)");
    let output = run(&project, &[]);
    assert_eq!((output.status, output.stderr.matches("warning[unknown-attribute]").count()), (0, 1));
    assert_eq!(run(&project, &["--deny-warnings"]).status, 1);
}

#[test]
fn a_wait_that_never_ends_fails_at_its_line() {
    let limit = "this wait outlasts the test's limit of 60 s of play";
    assert_each_fails(&[
        ("waitFor(play.find('Hero'), 'onJump')", limit),
        ("play.waitUntil(function() return false end)", limit),
        ("while true do pcall(wait) end", limit),
        ("wait(math.huge)", limit),
        ("coroutine.yield()", limit),
        ("play.waitUntil(function() end, 1)", "the condition did not come true within 1 s"),
        (
            "local h = play.find('Hero') h:remove() waitFor(h, 'onJump')",
            "the node was removed before it sent onJump",
        ),
        ("game.quit() wait(1)", "the game has quit, so this wait cannot end"),
    ]);
}

#[test]
fn a_test_may_play_for_exactly_its_timeout() {
    assert_passes(&with_test(game(), "timeout = 70", "wait(70)"));
    let over = failures(&with_test(game(), "timeout = 0.5", "wait(0.5)\nplay.steps()"));
    assert_eq!(
        over,
        ["tests/main.luau:2 error[test-failed]: this wait outlasts the test's limit of 0.5 s of play"]
    );
}

#[test]
fn an_endless_loop_fails_its_test_and_the_next_one_runs() {
    let tests =
        "test('loops', function() while true do print('again') end end)\ntest('next', function() end)";
    let output = run(&game().file("tests/main.luau", tests), &[]);
    assert!(
        output.stderr.starts_with("tests/main.luau:1:1: error[test-failed]: the script ran for 3 seconds")
    );
    assert!(output.stdout.contains("ok    next") && output.stdout.contains("earlier lines are left out"));
    assert_eq!((output.status, output.stdout.matches("> again").count()), (1, 200));
}

#[test]
fn a_test_that_fills_the_memory_fails_at_its_declaration() {
    let greedy = "local all = {} while true do table.insert(all, buffer.create(1e8)) end";
    assert_each_fails(&[(greedy, "scripts hold more memory than the limit of 512 MiB")]);
}

#[test]
fn a_mistake_in_declaring_a_test_is_reported_by_test_and_by_check() {
    let cases = [
        ("test('a', { sceen = 'Main' }, print)", r#"test has no option "sceen"; did you mean "scene"?"#),
        ("test('a', { scene = 'Mian' }, print)", r#"did you mean "Main"?"#),
        ("test('a', { recording = 'no.input' }, print)", r#"there is no file "no.input""#),
        ("test('a', { locale = 'xx' }, print)", r#""xx""#),
        ("test('a', { timeout = math.huge }, print)", "at most 86400 seconds"),
        ("test('a', { seed = 0.5 }, print)", "seed must be a whole number"),
        ("test('a', print, { scene = 'Other' })", "a test's options go before its function"),
        ("test('a')", "test: body must be a function, not nil"),
        ("test('a\\nb', print)", "a test's name must be one line of text"),
        ("test('a', print) test('a', print)", r#"this file already has a test "a""#),
        ("expect(1).toBe(1)", "expect works only inside a test"),
        ("play.steps()", "play.steps works only inside a test"),
        ("test('a', function() play.tap('jmup') end)", r#"did you mean "jump"?"#),
        ("local = 1", "Expected identifier"),
    ];
    let files =
        cases.iter().zip('a'..).map(|((code, _), name)| (format!("tests/{name}.luau"), format!("\n{code}")));
    let project = files.fold(game(), |project, (path, code)| project.file(&path, code));
    for found in [failures(&project), project.check()] {
        assert_eq!(found.len(), cases.len(), "{found:#?}");
        for (((_, why), name), found) in cases.iter().zip('a'..).zip(found) {
            assert!(found.contains(&format!("{name}.luau:2 ")) && found.contains(why), "{found}");
        }
    }
}
