use playfield::prelude::*;

use super::{assert_problems, number, scripted, when_ready};
use crate::support::Project;

/// Where `Top` is after each of these numbers of further steps.
#[track_caller]
fn route<const N: usize>(code: &str, steps: [u64; N]) -> [String; N] {
    let mut run = when_ready("", &format!("local top = self.node {code}")).start();
    let places = steps.map(|steps| {
        let place = (run.step(steps).position("Top") * 100.0).round() / 100.0 + 0.0;
        format!("{} {}", place.x, place.y)
    });
    assert_eq!(run.problems(), [""; 0]);
    places
}

#[test]
fn parts_play_one_after_another() {
    let code = r#"tween(top):to({ x = 60 }, 1):delay(0.5):to({ x = 0, y = 40 }, 1, "InQuad")"#;
    assert_eq!(route(code, [30, 30, 30, 30, 30, 30]), ["30 0", "60 0", "60 0", "45 10", "0 40", "0 40"]);
}

#[test]
fn also_plays_parts_together_and_the_next_waits_for_all() {
    let code = "tween(top):to({ x = 60 }, 1):also(0.25):to({ y = 30 }, 0.5):to({ x = 0 }, 1)";
    assert_eq!(route(code, [15, 15, 30, 30]), ["15 0", "30 15", "60 30", "30 30"]);
}

#[test]
fn loops_repeat_relative_changes_add_up_and_yoyos_come_back() {
    assert_eq!(route("tween(top):to({ x = 60 }, 1):loop(2)", [75, 45, 30]), ["15 0", "60 0", "60 0"]);
    assert_eq!(route("tween(top):by({ x = 60 }, 1):loop()", [75, 600]), ["75 0", "675 0"]);
    let yoyo = r#"tween(top):to({ x = 80 }, 1, "InQuad"):to({ y = 60 }, 1):yoyo(1)"#;
    assert_eq!(route(yoyo, [120, 30, 60, 30, 30]), ["80 60", "80 30", "20 0", "0 0", "0 0"]);
}

#[test]
fn from_shows_its_value_while_it_waits() {
    assert_eq!(
        route("top.x = 10 tween(top):delay(1):from({ x = 70 }, 1)", [1, 89, 60]),
        ["70 0", "40 0", "10 0"]
    );
}

#[test]
fn a_newer_tween_takes_a_property_from_an_older_one() {
    let code = "tween(top):to({ x = 120, y = 120 }, 2) wait(0.5) tween(top):to({ x = 0 }, 0.5)";
    assert_eq!(route(code, [30, 15, 75]), ["30 30", "15 45", "0 120"]);
}

#[test]
fn a_property_is_taken_over_however_it_is_named() {
    let both = "vector.create(120, 120)";
    for (older, newer, wanted) in [
        (format!("position = {both}"), "x = 0", ["15 45", "0 120"]),
        (format!("worldPosition = {both}"), "y = 0", ["45 15", "120 0"]),
        ("['position.x'] = 120, y = 120".into(), "x = 0", ["15 45", "0 120"]),
        ("x = 120, y = 120".into(), "position = vector.zero", ["15 15", "0 0"]),
    ] {
        let code = format!("tween(top):to({{ {older} }}, 2) wait(0.5) tween(top):to({{ {newer} }}, 0.5)");
        assert_eq!(route(&code, [45, 75]), wanted, "{code}");
    }
    let code = "tween(self.node):to({ scale = vector.create(3, 3) }, 1) wait(0.1) tween(self.node):to({ scaleX = 0.5 }, 0.2)";
    assert_eq!(when_ready("", code).run(70).get("Top", "scale"), "0.5, 3");
}

#[test]
fn from_leaves_the_half_that_an_earlier_part_moves() {
    let code = "tween(top):to({ x = 60 }, 1):from({ position = vector.create(9, 9) }, 1)";
    assert_eq!(route(code, [30]), ["30 9"]);
}

#[test]
fn waiting_for_one_that_has_ended_tells_how_it_did() {
    let code = "local it, all = self.node:find('It'), {}
      for index = 1, 70 do all[index] = tween(self.node):delay(0.1) end
      local orphan = tween(it):delay(1)
      all[65]:cancel() it:remove() print(all[65]:wait())
      wait(0.5) print(all[1]:wait(), all[65]:wait(), all[70]:cancel():wait(), orphan:wait())";
    assert_eq!(
        when_ready(r#"<node name="It"/>"#, code).run(40).printed(),
        ["false", "true false true false"]
    );
}

#[test]
fn what_follows_a_call_starts_from_what_the_call_did_and_loses_no_time() {
    let code = "tween(top):delay(0.51):call(function() top.x = 100 end):by({ x = 60 }, 1)";
    assert_eq!(route(code, [31, 29, 60]), ["100 0", "129.4 0", "160 0"]);
}

#[test]
fn speed_holds_it_and_cancel_ends_it() {
    let code = "local t = tween(top):by({ x = 600 }, 10) wait(0.5) t:speed(0) wait(0.5) t:speed(2) wait(0.5) t:cancel() t:cancel()";
    assert_eq!(route(code, [60, 30, 30]), ["30 0", "90 0", "90 0"]);
}

#[test]
fn a_task_waits_for_it_and_learns_how_it_ended() {
    let code = r#"local it = self.node:find("It")
      local first = tween(it):to({ x = 5 }, 0.5):call(function() print("call", game.step) end):loop(2)
      print(first:isRunning(), first:wait(), game.step, first:isRunning(), first:wait())
      self:after(0.1, function() it:remove() end)
      print(tween(it):to({ x = 9 }, 9):call(error):onEnd(function(finished) print("end", finished) end):wait())"#;
    let wanted = ["call 29", "call 59", "true true 59 false true", "end false", "false"];
    assert_eq!(when_ready(r#"<node name="It"/>"#, code).run(90).printed(), wanted);
}

#[test]
fn it_reaches_any_property_and_any_field_of_a_script() {
    let code = r##"S.props = { score = prop.int(0) }
      function S:ready()
        self.glow, self.aim = "#000000", vector.zero
        local label = self.node:find("It")
        tween(self):to({ score = 3.4, glow = "#ffffff", ["aim.y"] = 8 }, 1)
          :also():on(label):to({ color = "#000000", fontSize = 44, text = "done" }, 1)
        wait(0.5) print(self.score, self.glow, self.aim.y, label.color, label.fontSize, label.text)
        wait(0.5) tween(self.node):to({ score = 7 }, 0):wait() print(label.text, self.score, ease("InQuad", 0.5))
      end"##;
    let run = scripted(r#"<node kind="Label" name="It" text="wait"/>"#, code).run(70);
    assert_eq!(run.printed(), ["2 #808080 4 #808080 34 wait", "done 7 0.25"]);
}

#[test]
fn it_pauses_as_its_node_does_and_outlives_the_script_that_made_it() {
    let nodes = r#"<node name="Held"/><node name="Free" processMode="Always"/><node name="Top"><script name="Main"/></node>"#;
    let code = r#"function S:ready()
        for _, name in { "Held", "Free" } do tween(scene.find(name)):call(function() end):to({ x = 60 }, 1):call(error) end
        wait(0.5) scene.paused = true self.node:remove()
      end"#;
    let run = Project::new(nodes).script("Main", code).run(70);
    assert_eq!([number(&run, "Held", "x"), number(&run, "Free", "x")], [30.0, 60.0]);
}

#[test]
fn a_globals_tween_lasts_from_scene_to_scene() {
    let code = r#"function S:ready() self.fade = 0 game.switchScene("Main")
      tween(self):to({ fade = 1 }, 0.5):wait() print(self.fade) end"#;
    assert_eq!(
        Project::new("").settings("", r#"<global script="G"/>"#).script("G", code).run(31).printed(),
        ["1"]
    );
}

#[test]
fn mistakes_are_errors_at_the_scripts_line() {
    let cases = [
        ("tween(top):to({ opcity = 1 }, 1)", r#"has no property "opcity"; did you mean "opacity"?"#),
        ("tween(top):to({ x = 'far' }, 1)", r#"x must be a number, not "far""#),
        ("tween(top):to({ x = 1 }, 0 / 0)", "seconds must be a number"),
        ("tween(top):to({ x = 1 }, 1, 'outBack')", r#"did you mean "OutBack"?"#),
        ("tween(top):to('x', 1)", "must be a table of names and values"),
        ("tween(top):by({ tint = '#ffffff' }, 1)", "nothing can be added"),
        ("tween(top):to({ kind = 'Label' }, 1)", "kind is read-only"),
        ("tween(top):dely(1)", r#"did you mean "delay"?"#),
        ("tween(top).to({ x = 1 }, 1)", "with a colon"),
        ("tween(top):loop(0)", "times must be at least 1, not 0; loop() plays it for ever"),
        ("tween(top):loop(-1)", "not -1; loop() plays"),
        ("tween(top):yoyo(0.5)", "not 0.5; yoyo() plays"),
        ("tween(nil)", "a node or a script's self, not nil"),
        ("tween({})", "this is not a script"),
        ("local t = tween(top) wait(0.1) t:delay(1)", "the tween has ended"),
        ("local t = tween(top) for _ = 1, 1e5 do t:to({ x = 1 }, 1) end", "the limit of 10000 parts"),
    ];
    for (code, wanted) in cases {
        let problems = when_ready("", &format!("local top = self.node\n{code}")).start().step(9).problems();
        assert_problems(&problems, &[wanted]);
        assert!(problems[0].starts_with("Main.luau:2 script-error"), "{problems:?}");
    }
}

#[test]
fn endless_loops_of_no_length_take_their_turn_once_a_step() {
    let code = "tween(top):by({ x = 1 }, 0):loop() tween(top):yoyo() tween(top):to({ rotation = 9 }, 1e-6):yoyo():speed(1e30)
      tween(top):call(function() top.y += 1 end):loop()";
    assert_eq!(route(code, [10]), ["10 10"]);
}

#[test]
fn rust_chains_a_tween() {
    let mut run = Project::new(r#"<node name="Coin"/>"#).run(1);
    let coin = run.node("Coin");
    let rise = |world: &mut World| -> playfield::world::Result<_> {
        let tween = Tween::start(world, coin)?.by("y", -40.0, 0.5, Ease::OutQuad)?.also(0.0);
        Ok(tween.to("opacity", 0.0, 0.5, Ease::Linear)?.call(move |world| _ = world.remove(coin))?.id())
    };
    let id = rise(&mut run.game.world_mut()).unwrap();
    assert_eq!([run.step(15).get("Coin", "y"), run.get("Coin", "opacity")], ["-30", "0.5"]);
    assert!(Tween::get(&mut run.game.world_mut(), id).is_some());
    assert_eq!(run.step(16).paths(), [""; 0]);
    assert!(Tween::get(&mut run.game.world_mut(), id).is_none());
}
