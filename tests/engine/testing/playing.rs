//! What a test can do to its game.

use super::{assert_each_fails, assert_passes, failures, game, run, with_test};

#[test]
fn a_test_starts_after_the_first_step_and_runs_between_steps() {
    let code = r#"
        local hero = play.find("Hero")
        expect({ game.step, hero.jumps, globals.Tally.count }).toBe({ 1, 0, 7 })
        play.press("right")
        expect(hero.x).toBe(20)
        play.steps(10)
        expect(hero.x).toBe(30)
        hero.speed = 120
        wait(0.1)
        expect({ game.step, hero.x }).toBe({ 17, 42 })
        expect(play.waitUntil(function() return hero.x >= 50 and hero.x end)).toBe(50)
        game.timeScale = 0
        wait(1)
        expect({ game.step, hero.x }).toBe({ 81, 50 })"#;
    let setup = "setup = function() globals.Tally.count = 7 play.find('Hero').x = 20 + game.step end";
    assert_passes(&with_test(game(), setup, code));
}

#[test]
fn every_device_can_be_worked() {
    let code = r#"
        local hero = play.find("Hero")
        for count, control in { "jump", "key Space", "mouse Right", "gamepad South", "gamepad South 1" } do
            play.tap(control)
            expect(hero.jumps, control).toBe(count)
        end
        play.disconnect(1)
        play.hold("axis LeftX 1", 0.1)
        expect({ hero.x, input.gamepads }).toBe({ 14, 1 })
        play.axis("LeftX", 0.75)
        play.connect(1)
        play.mouse(vector.create(5, 6))
        play.type("a # é")
        play.touch(hero, 3)
        play.steps()
        expect({ input.strength("right"), input.gamepads, input.text() }).toBe({ 0.5, 2, "a # é" })
        expect({ input.touches()[1].id, input.touches()[1].position }).toBe({ 3, vector.create(14, 8) })
        play.lift(3)
        play.steps(2)
        play.mouse(vector.create(5, 6))
        play.steps()
        expect({ input.touches(), input.mousePosition() }).toBe({ {}, vector.create(5, 6) })"#;
    assert_passes(&with_test(game(), "", code));
}

#[test]
fn a_click_on_a_node_lands_where_it_is_drawn() {
    let nodes = r#"<node kind="Camera" x="100" y="100" zoom="2"/><node name="Chest" x="110" y="90"/>
        <node kind="Button" name="Go" x="4" y="30" text="Go"/>"#;
    let code = r#"
        play.mouse(play.find("Chest"))
        play.steps()
        expect(input.mousePosition()).toBe(vector.create(52, 12))
        local presses = play.watch(play.find("Go"), "onPressed")
        play.click(play.find("Go"))
        expect(#presses).toBe(1)"#;
    assert_passes(&with_test(game().scene("Main", "", nodes), "", code));
}

#[test]
fn events_and_tweens_can_be_waited_for() {
    let code = r#"
        local hero = play.find("Hero")
        local jumps = play.watch(hero, "onJump")
        play.tap("jump")
        play.press("jump")
        expect(waitFor(hero, "onJump")).toBe(2)
        expect(jumps).toBe({ { data = 1, step = 1 }, { data = 2, step = 3 } })
        tween(hero):to({ y = 40 }, 0.5):wait()
        play.steps(2)
        expect(hero.y).toBe(40)
        game.switchScene("Other")
        play.steps()
        expect(play.find("Door").path).toBe("Door")
        print("the end")
        error("reached")"#;
    let output = run(&with_test(game(), "", code), &[]);
    assert!(
        output.stderr.starts_with("tests/main.luau:15:9: error[test-failed]: reached"),
        "{}",
        output.stderr
    );
}

#[test]
fn each_test_has_a_fresh_game_with_its_own_scene_seed_and_saves() {
    let tests = r#"
        local runs = 0
        for _, name in { "first", "second" } do
            test(name, function()
                runs += 1
                expect({ runs, globals.Tally.count, game.hasSave() }).toBe({ 1, 0, false })
                globals.Tally.count = 5
                expect(game.save()).toBe(true)
            end)
        end
        test("scene", { scene = "Other" }, function() expect(scene.name).toBe("Other") end)
        test("fixture", { scene = "tests/arena.scene.xml" }, function() play.find("Post") end)
        test("language", { locale = "fr" }, function() expect(game.translate("yes")).toBe("oui") end)"#;
    let project = game()
        .settings(
            "",
            r#"<scene name="Other" path="scenes/Other.scene.xml"/><global script="Tally"/>
            <action name="right"/><action name="jump"/><asset path="words.csv" kind="Translation"/>"#,
        )
        .file("words.csv", "key,en,fr\nyes,yes,oui\n")
        .file("tests/arena.scene.xml", r#"<scene formatVersion="14"><node name="Post"/></scene>"#)
        .file("tests/main.luau", tests);
    assert!(assert_passes(&project).stdout.contains("5 passed"));
}

#[test]
fn each_further_function_is_a_new_run_with_the_same_saves() {
    let tally = "function S:ready() self.count = 0 game.load() end function S:destroy() game.save() end";
    let runs = r#"
            play.hold("right", 0.1) globals.Tally.count += 5
        end, function()
            expect({ game.step, play.find("Hero").x, globals.Tally.count }).toBe({ 1, 8, 6 })
            globals.Tally.count += 1
        end, function()
            expect(globals.Tally.count).toBe(0)"#;
    let project =
        with_test(game().script("Tally", tally), "setup = function() globals.Tally.count += 1 end", runs);
    assert_eq!(failures(&project), ["tests/main.luau:7 error[test-failed]: expected 0, found 7"]);
}

#[test]
fn the_seed_is_zero_unless_the_test_or_the_command_chooses_one() {
    let roll = |options, flags: &[&str]| {
        let output = run(&with_test(game(), options, "error(math.random(1e9), 0)"), flags);
        output.stderr.lines().next().unwrap().rsplit(' ').next().unwrap().parse::<u32>().unwrap()
    };
    let (zero, seven) = (roll("", &[]), roll("seed = 7", &[]));
    assert_ne!(zero, seven);
    assert_eq!([roll("seed = 0", &["--seed", "7"]), roll("", &["--seed", "7"])], [zero, seven]);
}

#[test]
fn a_test_can_see_the_game_quit() {
    let code = "expect(play.hasQuit()).toBe(false) play.tap('key Escape') expect(play.hasQuit()).toBe(true)";
    assert_passes(&with_test(game(), "", code));
}

#[test]
fn a_mistake_in_playing_names_its_fix() {
    assert_each_fails(&[
        ("play.tap('jmup')", r#"the project has no input action "jmup"; did you mean "jump"?"#),
        ("play.tap('Space')", r#"there is no action "Space"; for the key, write "key Space""#),
        ("play.tap('key Spcae')", r#"there is no key "Spcae"; did you mean "Space"?"#),
        ("play.find('Herro')", r#"the scene "Main" has no node "Herro"; did you mean "Hero"?"#),
        ("play.step()", r#"there is no play.step; did you mean "steps"?"#),
        ("play.steps(-1)", "play.steps: count cannot be -1"),
        ("play.click('Hero')", r#"a place must be a vector or a node, not "Hero""#),
        ("play.finishRecording()", "this test has no recording"),
        ("test('inner', function() end)", "declare a test at the top of its file, not inside another"),
        (
            "tween(play.find('Hero')):call(function() play.steps() end) wait(1)",
            "only a test's own function can take steps or screenshots; a callback or another coroutine cannot",
        ),
    ]);
}
