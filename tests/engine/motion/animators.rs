use playfield::nodes::{Clip, Keyframe, Track};
use playfield::prelude::*;

use super::{number, scripted, when_ready};
use crate::support::{Project, RED};

/// An Animator `A` that plays one clip of these tracks.
fn playing(clip: &str, tracks: &str) -> String {
    format!(r#"<node kind="Animator" name="A" autoplay="go"><clip name="go" {clip}>{tracks}</clip></node>"#)
}

/// A track that goes from one value to another in a second.
fn track(node: &str, property: &str, from: &str, to: &str) -> String {
    format!(
        r#"<track node="{node}" property="{property}"><key value="{from}"/><key time="1" value="{to}"/></track>"#
    )
}

const SLIDER: &str = r#"<node kind="Animator" name="A">
  <clip name="right"><track property="x"><key value="0"/><key time="1" value="60"/></track>
    <track property="event"><key value="go"/><key time="0.5" value="half"/></track></clip>
  <clip name="down"><track property="y"><key value="5"/><key time="1" value="65"/></track></clip>
</node>"#;

const PRINT_EVENTS: &str = r#"function S:ready()
  for _, event in { "onEvent", "onFinished" } do
    self:listen(self.node:find("A"), event, function(_, data) print(game.step, data) end)
  end
end"#;

#[test]
fn each_ease_follows_its_curve() {
    // The standard curves at a quarter and at three quarters.
    let curves = [
        ("Linear", 0.25, 0.75),
        ("InQuad", 0.0625, 0.5625),
        ("OutQuad", 0.4375, 0.9375),
        ("InOutQuad", 0.125, 0.875),
        ("InCubic", 0.015625, 0.421875),
        ("OutCubic", 0.578125, 0.984375),
        ("InOutCubic", 0.0625, 0.9375),
        ("InSine", 0.07612, 0.617317),
        ("OutSine", 0.382683, 0.92388),
        ("InOutSine", 0.146447, 0.853553),
        ("InExpo", 0.005524, 0.176777),
        ("OutExpo", 0.823223, 0.994476),
        ("InOutExpo", 0.015625, 0.984375),
        ("InBack", -0.064137, 0.18259),
        ("OutBack", 0.81741, 1.064137),
        ("InOutBack", -0.099682, 1.099682),
        ("OutElastic", 0.911612, 1.005524),
        ("OutBounce", 0.472656, 0.972656),
    ];
    for (ease, early, late) in curves {
        let keys =
            format!(r#"<track property="x"><key value="0" ease="{ease}"/><key time="1" value="1"/></track>"#);
        let mut run = scripted(&playing("", &keys), "").run(1);
        for (steps, wanted) in [(0, 0.0), (15, early), (30, late), (15, 1.0)] {
            let found = number(run.step(steps), "Top", "x");
            assert!((found - wanted).abs() < 1e-5, "{ease}: {found} is not {wanted}");
        }
    }
}

#[test]
fn any_declared_property_of_any_kind_has_a_track() {
    let cases = [
        ("Label", "position", "0, 0", "10, -20", "position", "5, -10"),
        ("Label", "position.y", "0", "8", "y", "4"),
        ("Label", "scale.x", "1", "3", "scale", "2, 1"),
        ("Label", "rotation", "0", "360", "rotation", "180"),
        ("Label", "tint", "#000000", "#ff804000", "tint", "#80402080"),
        ("Label", "opacity", "1", "0", "opacity", "0.5"),
        ("Label", "visible", "", "true", "visible", "false"),
        ("Label", "zIndex", "0", "3.4", "zIndex", "2"),
        ("Label", "text", " one ", "two", "text", "one"),
        ("Label", "color", "#ffffff", "#0000ff", "color", "#8080ff"),
        ("Label", "fontSize", "10", "20", "fontSize", "15"),
        ("Label", "blendMode", "Add", "Blend", "blendMode", "Add"),
        ("Camera", "zoom", "1", "4", "zoom", "2.5"),
        ("RayCast", "target.x", "0", "50", "targetX", "25"),
    ];
    for (kind, property, from, to, read, halfway) in cases {
        let nodes =
            format!(r#"<node kind="{kind}" name="It"/>{}"#, playing("", &track("It", property, from, to)));
        assert_eq!(scripted(&nodes, "").run(31).get("It", read), halfway, "{property}");
    }
}

#[test]
fn tracks_reach_script_fields_of_each_type() {
    let tracks = [
        track("", "script.heat", "0", "10"),
        track("", "script.count", "0", "3.4"),
        track("", "script.aim", "0, 0", "4, 8"),
        track("", "script.glow", "#000000", "#ffffff"),
        track("", "script.gait", "Fly", "Walk"),
    ];
    let code = r#"S.props = { heat = prop.number(0, 0, 4), count = prop.int(), aim = vector.zero,
        glow = prop.color(), gait = prop.enum({ "Walk", "Fly" }) }
      function S:update() if game.step == 31 then print(self.heat, self.count, self.aim.y, self.glow, self.gait) end end"#;
    assert_eq!(scripted(&playing("", &tracks.concat()), code).run(32).printed(), ["4 2 4 #808080 Fly"]);
}

#[test]
fn keys_are_sorted_and_the_ends_hold() {
    let keys = r#"<track property="x"><key time="0.75" value="30"/><key time="0.25" value="10"/></track>
      <track property="y" step="true"><key value="1"/><key time="0.5" value="2"/></track>"#;
    let mut run = scripted(&playing("", keys), "").run(1);
    let places = [0, 29, 1, 25].map(|steps| run.step(steps).get("Top", "position"));
    assert_eq!(
        [&places[0], &places[1][places[1].len() - 1..], &places[2], &places[3]],
        ["10, 1", "1", "20, 2", "30, 2"]
    );
}

#[test]
fn a_held_value_is_written_only_when_its_key_is_reached() {
    let keys = r#"<track property="visible"><key value="false"/><key time="0.5" value="false"/></track>"#;
    let mut run = when_ready(&playing("", keys), "wait(0.1) self.node.visible = true").run(30);
    assert_eq!([run.get("Top", "visible"), run.step(1).get("Top", "visible")], ["true", "false"]);
}

#[test]
fn a_track_plays_a_sprites_animations_and_another_animators_clips() {
    let nodes = format!(
        r#"<node kind="AnimatedSprite" name="It" texture="red.png"><animation name="a"/><animation name="b"/></node>
        {}<node name="Inner">{}</node>"#,
        playing("", &(track("It", "animation", "", "b") + &track("Inner/B", "clip", "down", ""))),
        SLIDER.replace("\"A\"", "\"B\"")
    );
    let mut run = scripted(&nodes, "").run(30);
    assert_eq!([run.get("Inner", "y"), run.step(31).get("It", "animation")], ["35", "b"]);
}

#[test]
fn events_come_on_time_and_one_at_zero_only_on_play() {
    let keys = r#"<track property="event"><key value="start"/><key time="0.25" value="mid"/><key time="0.5" value="end"/></track>"#;
    let once = scripted(&playing(r#"length="0.5""#, keys), PRINT_EVENTS).run(70);
    assert_eq!(once.printed(), ["0 start", "15 mid", "30 end", "30 go"]);
    let looped = scripted(&playing(r#"length="0.5" loop="true""#, keys), PRINT_EVENTS).run(70);
    assert_eq!(looped.printed(), ["0 start", "15 mid", "30 end", "45 mid", "60 end"]);
}

#[test]
fn a_loop_carries_its_time_over_and_is_not_drawn_across_its_seam() {
    let mut run = scripted(&playing(r#"length="0.51" loop="true""#, &track("", "x", "0", "600")), "").run(31);
    let jumps = [0, 1].map(|_| {
        run.game.world_mut().tree.remember_transforms();
        run.step(1);
        run.game.world().tree.has_jumped(run.node("Top"))
    });
    assert_eq!(jumps, [true, false]);
    assert!((number(&run, "Top", "x") - 14.0).abs() < 1e-3);
}

#[test]
fn scripts_play_pause_seek_and_stop() {
    let code = r#"local a, top = self.node:find("A"), self.node
      self:listen(a, "onEvent", function(_, name) print(name) end)
      a:play("down") print(top.y, a.clip, a.playing, a.length)
      a:play("right") wait(0.25) a:pause() print(top.x, a.playing)
      wait(0.25) a:play("right") print(top.x)
      a:seek(0.75) print(top.x)
      wait(0.1) a:play("right") a:stop() wait(0.1) print(top.x, a.playing)
      a:stop(true) print(top.x)
      a.speed = 2 a:play() print(waitFor(a, "onFinished"), top.x, table.concat(a:clipNames(), "+"))"#;
    let wanted =
        ["5 down true 1", "go", "15 false", "15", "45", "51 false", "0", "go", "half", "right 60 right+down"];
    assert_eq!(when_ready(SLIDER, code).run(90).printed(), wanted);
}

#[test]
fn seeking_before_the_first_update_puts_autoplay_out_of_step() {
    let nodes = playing("", &track("", "x", "0", "60"));
    assert_eq!(when_ready(&nodes, r#"self.node:find("A"):seek(0.5)"#).run(10).get("Top", "x"), "40");
}

#[test]
fn it_obeys_pause_and_speed() {
    let nodes = playing("", &track("", "x", "0", "60"));
    assert_eq!(when_ready(&nodes, "wait(0.5) scene.paused = true").run(60).get("Top", "x"), "29");
    assert_eq!(
        scripted(&nodes.replace("autoplay", r#"speed="-1" autoplay"#), "").run(9).get("Top", "x"),
        "0"
    );
}

#[test]
fn a_node_that_is_replaced_is_found_again() {
    let nodes = format!(r#"<node name="It"/>{}"#, playing("", &track("It", "x", "0", "60")));
    let code =
        r#"self.node:find("It"):remove() wait(0.1) scene.create("Sprite", self.node, { name = "It" })"#;
    assert_eq!(when_ready(&nodes, code).run(31).get("It", "x"), "30");
}

#[test]
fn a_top_level_animator_starts_its_paths_at_the_top() {
    let nodes = r#"<node kind="Sprite" name="It" y="8" texture="red.png"/>"#.to_owned();
    let mut run = Project::new(&(nodes + &playing("", &track("It", "x", "0", "60")))).run(31);
    assert_eq!(run.pixel(30, 8), RED);
}

#[test]
fn luau_builds_a_clip() {
    let code = r#"local a = scene.create("Animator", self.node, { autoplay = "go" })
      a:addClip({ name = "go", length = 2, tracks = { { property = "position", keys = {
        { value = vector.zero, ease = "InQuad" }, { time = 2, value = vector.create(40, 80) } } } } })
      print(pcall(a.addClip, a, { lenght = 1 }))"#;
    let run = when_ready("", code).run(62);
    assert_eq!(run.get("Top", "position"), "10, 20");
    assert!(
        run.printed()[0].ends_with(r#"a clip has no setting "lenght"; did you mean "length"?"#),
        "{:?}",
        run.printed()
    );
}

/// Holds a number.
#[derive(Props)]
struct Dial {
    /// How far it is turned.
    turn: f32,
}

impl Script for Dial {}

#[test]
fn rust_builds_a_clip_that_moves_a_rust_scripts_field() {
    let mut options = Options::default();
    options.registry.script::<Dial>();
    let mut run = Project::new(r#"<node name="Top"><script name="Dial"/></node>"#).start_with(options);
    let top = run.step(1).node("Top");
    let key = |time, value: &str| Keyframe { time, value: value.into(), ..Keyframe::default() };
    let track = Track {
        property: "script.turn".into(),
        keys: vec![key(0.0, "0"), key(1.0, "6")],
        ..Track::default()
    };
    let clips = vec![Clip { name: "go".into(), tracks: vec![track], ..Clip::default() }];
    let animator = run.game.world_mut().add(Some(top), Animator { clips, ..Animator::default() }).unwrap();
    Animator::play(&mut run.game.world_mut(), animator, "go").unwrap();
    assert_eq!(run.step(30).game.world_mut().script_mut::<Dial>(top).unwrap().turn, 3.0);
}
