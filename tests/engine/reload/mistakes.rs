//! Bad saves, and mending them.

use playfield::prelude::*;

use super::{hero, scripted, square};
use crate::support::{GREEN, Project, RED, extent};

const ERROR: Color = Color::hex(0xff6b7a);
const WARNING: Color = Color::hex(0xffc45e);

#[test]
fn a_bad_save_keeps_the_last_good_version_and_shows_over_the_game_until_it_is_mended() {
    let mut live = hero().settings(r#"width="640" height="400""#, "").live();
    let plain = live.picture();
    for (path, damage) in [
        ("red.png", "invalid-file"),
        ("scenes/Main.scene.xml", "invalid-xml"),
        ("project.xml", "invalid-xml"),
    ] {
        let good = std::fs::read(live.place(path)).unwrap();
        live.save(path, &good[..40]).step(3);
        // Saving another file does not hide it.
        live.game.reload(&["project.xml"]);
        assert!(matches!(&live.problems()[..], [only] if only.contains(damage)), "{:?}", live.problems());
        assert_eq!(live.pixel(4, 4), RED);
        assert!(extent(&live.picture(), |color| color == ERROR).is_some_and(|[_, top, ..]| top > 200));

        live.save(path, good).assert_sound();
        assert!(live.picture().pixels == plain.pixels && !live.game.has_errors());
    }
}

#[test]
fn a_warning_shows_if_a_save_has_brought_it() {
    let mut live =
        Project::new(r#"<node name="A" colour="red"/>"#).settings(r#"width="640" height="400""#, "").live();
    let shows_warning = |live: &mut super::Live| extent(&live.picture(), |color| color == WARNING).is_some();
    assert!(!shows_warning(live.edit_scene("<node", "\n<node")));
    assert_eq!(live.problems().len(), 1);
    assert!(shows_warning(live.edit_scene("name=\"A\"", "name=\"A\" x=\"far\"")));
    assert!(!shows_warning(live.edit_scene("far", "9")));
}

#[test]
fn a_mistake_in_one_file_is_mended_by_saving_another() {
    let nodes = r#"<node kind="AnimatedSprite" animations="hero.aseprite" autoplay="run">
        <script name="Hero"><prop name="speed" value="2"/></script><listener event="onEnter" handler="hello"/>
    </node>"#;
    let mut art = crate::support::art(&[RED]);
    let mut live =
        Project::new(nodes).script("Hero", "--").file("hero.aseprite", art.to_bytes().unwrap()).live();
    assert_eq!(live.problems().len(), 3);
    art.tags.push(playfield::aseprite::Tag { name: "run".into(), ..Default::default() });
    assert_eq!(live.save("hero.aseprite", art.to_bytes().unwrap()).problems().len(), 2);
    live.edit_script("Hero", "--", "S.props = { speed = 1 } function S:hello() end").assert_sound();
}

#[test]
fn a_file_that_is_renamed_together_with_its_uses_leaves_no_problem() {
    let mut live = hero().live();
    live.delete("red.png");
    live.write("hero.png", square(GREEN));
    live.edit_scene("red.png", "hero.png").wait(1000).assert_sound();
    assert_eq!(live.pixel(4, 4), GREEN);
}

#[test]
fn a_script_that_cannot_load_runs_on_as_it_was() {
    let mut live = scripted("function S:update() print(1) end").live();
    for (from, to, message) in [
        ("print(1)", "print(2", "Expected ')'"),
        ("function S", "error('early') function S", "early"),
        ("return S", "", "no longer ends by returning"),
        ("return S", "S.props = 3 return S", "props must be a table"),
    ] {
        let good = std::fs::read(live.place("scripts/Hero.luau")).unwrap();
        assert_eq!(live.edit_script("Hero", from, to).next_printed(), ["1"]);
        assert!(matches!(&live.problems()[..], [only] if only.contains(message)), "{:?}", live.problems());
        live.save("scripts/Hero.luau", good).assert_sound();
    }
}

#[test]
fn a_script_that_an_error_stopped_goes_on_with_its_fields_timers_and_listeners() {
    let code = "function S:ready()
            self.n = 0
            self:after(0.05, function() print('timer') end)
            self:listen(self, 'tick', function(_, n) print('heard', n) end)
        end
        function S:update() self.n += 1 if self.n > 1 then error('oops') end self:emit('tick', self.n) end";
    let mut live = scripted(code).live();
    assert_eq!(live.step(60).problems().len(), 1);
    live.edit_script("Hero", "error('oops')", "").step(2);
    assert_eq!(live.printed(), ["heard 1", "heard 3", "timer", "heard 4"]);
    live.assert_sound();
}

#[test]
fn a_script_that_failed_to_start_starts_once_it_can() {
    let code = "function S:ready() self:every(0, function() print('tick') end) self.hat = self.node:find('Hat').name end
        function S:update() print(self.hat) end";
    let mut live = scripted(code).live();
    assert_eq!(live.edit_scene(r#"name="Hero">"#, r#"name="Hero" x="1">"#).problems().len(), 1);
    live.edit_scene("</node>", r#"<node name="Hat"/></node>"#).step(1);
    assert_eq!(live.next_printed(), ["tick", "Hat"]);
    live.assert_sound();
}

#[test]
fn a_script_that_never_parsed_starts_when_its_module_is_mended() {
    let mut live = scripted("require('./util') function S:update() print('runs') end")
        .file("scripts/util.luau", "return {")
        .live();
    assert!(live.game.has_errors());
    assert_eq!(live.edit_script("util", "{", "{}").next_printed(), ["runs"]);
    live.assert_sound();
}

#[test]
fn mistakes_that_stand_outlast_the_saving_of_another_file() {
    let nodes = r#"<node kind="Sprite" texture="red.png"/>
        <node kind="StaticBody"><node kind="CollisionShape" shape="Polygon" points="0,0"/></node>
        <node kind="ParticleEmitter" colorRamp="fiery"/>
        <node kind="AudioPlayer" bus="Nowhere" sound="gone.wav"/>
        <node kind="TiledMap" map="gone.tmx"/>
        <node kind="StateMachine" start="Nowhere"/>
        <node><script name="Gone"/></node>
        <node><script name="Typo"/><listener event="onEnter" handler="gone"/></node>"#;
    let mut live = Project::new(nodes).script("Typo", "function S:Update() end").live();
    let sorted = |live: &super::Live| std::collections::BTreeSet::from_iter(live.problems());
    let before = sorted(&live);
    assert!(before.len() >= 9, "{before:#?}");
    assert_eq!(sorted(live.save("red.png", square(GREEN))), before);
}
