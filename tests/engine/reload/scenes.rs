//! Edits to the scene that is playing.

use playfield::document::Document;
use playfield::prelude::*;

use super::hero;
use crate::support::{BLUE, GREEN, Project, RED};

const SAYS: &str = "S.props = { word = 'hi', size = 1 }
function S:ready() print('ready', self.node.name) end
function S:update() print(self.node.name, self.word, self.size) end
function S:destroy() print('destroy', self.node.name) end";

#[test]
fn only_the_attributes_that_were_edited_change() {
    let mut live = hero().live();
    let node = live.node("Hero");
    live.set("Hero", "position", vec2(20.0, 30.0));
    live.edit_scene(r#"y="4" texture="red.png""#, r#"y="12" texture="green.png" zIndex="2""#);
    assert_eq!((live.node("Hero"), live.position("Hero")), (node, vec2(20.0, 12.0)));
    assert_eq!((live.pixel(20, 12), live.get("Hero", "zIndex")), (GREEN, "2".into()));
    assert_eq!(live.edit_scene(r#" zIndex="2""#, "").get("Hero", "zIndex"), "0");
    live.assert_sound();
}

#[test]
fn the_scenes_own_settings_follow() {
    let mut live = hero().live();
    assert_eq!(live.edit_scene(r#"name="Main""#, r##"background="#0000ff""##).pixel(40, 40), BLUE);
}

#[test]
fn an_added_node_starts_in_its_place_and_a_removed_one_leaves() {
    let mut live = Project::new(r#"<node name="A"><script name="Says"/></node><node name="C"/>"#)
        .script("Says", SAYS)
        .live();
    live.edit_scene(
        r#"<node name="C"/>"#,
        r#"<node name="B"><node name="Inner"><script name="Says"/></node></node><node name="C"/>"#,
    );
    assert_eq!(live.paths(), ["A", "B", "B/Inner", "C"]);
    live.edit_scene(r#"<node name="A"><script name="Says"/></node>"#, "").step(1);
    assert_eq!(live.paths(), ["B", "B/Inner", "C"]);
    assert_eq!(live.printed(), ["ready A", "A hi 1", "ready Inner", "destroy A", "Inner hi 1"]);
}

#[test]
fn a_node_that_is_renamed_moved_or_reordered_is_the_same_node() {
    let (hero, rock) =
        (r#"<node name="Hero" x="1"><node name="Hat"/></node>"#, r#"<node name="Rock" x="9"/>"#);
    let mut live = Project::new(&format!("{hero}{rock}")).live();
    let nodes = ["Hero", "Hat", "Rock"].map(|name| live.node(name));
    live.set("Hero", "x", 50);

    live.edit_scene(&format!("{hero}{rock}"), &format!("{rock}{hero}"));
    assert_eq!(live.paths(), ["Rock", "Hero", "Hero/Hat"]);
    live.edit_scene(hero, &format!(r#"<node name="Team" y="7">{hero}</node>"#));
    assert_eq!(live.paths(), ["Rock", "Team", "Team/Hero", "Team/Hero/Hat"]);
    live.edit_scene("Hero", "Fox");
    assert_eq!(["Fox", "Hat", "Rock"].map(|name| live.node(name)), nodes);
    assert_eq!(live.position("Team/Fox"), vec2(50.0, 7.0));
}

#[test]
fn a_node_of_another_kind_is_made_afresh_and_keeps_its_children() {
    let mut live = Project::new(r#"<node name="Hero" x="4" y="4"><node name="Hat"/></node>"#).live();
    let hat = live.node("Hat");
    live.edit_scene(r#"name="Hero""#, r#"name="Hero" kind="Sprite" texture="red.png""#);
    assert_eq!((live.paths(), live.node("Hat")), (vec!["Hero".into(), "Hero/Hat".into()], hat));
    assert_eq!(live.pixel(4, 4), RED);
}

#[test]
fn what_play_removed_stays_removed_and_what_it_added_stays() {
    let coin = |x| format!(r#"<node name="Coin" x="{x}"><node name="Glow"/></node>"#);
    let mut live = Project::new(&[coin(1), coin(2), coin(3)].concat()).live();
    live.remove("Coin");
    live.game.world_mut().create("Label", None, Vec::new()).unwrap();
    live.edit_scene(&coin(1), &[coin(0), coin(1).replace("/>", r#"/><node name="Shine"/>"#)].concat());
    live.edit_scene(r#"x="3""#, r#"x="4""#);
    let world = live.game.world();
    let tops = world.tree.children(world.scene().root);
    let places: Vec<_> =
        tops.map(|node| (world.kind_name(node), world.tree.transform(node).position.x)).collect();
    assert_eq!(places, [("Node2D", 0.0), ("Node2D", 2.0), ("Node2D", 4.0), ("Label", 0.0)]);
    assert_eq!(world.find("Shine"), None);
}

#[test]
fn scripts_and_their_props_follow_the_file() {
    let script = r#"<script name="Says"><prop name="word" value="yo"/></script>"#;
    let mut live = Project::new(&format!(r#"<node name="A">{script}</node><node name="B"></node>"#))
        .script("Says", SAYS)
        .live();
    let says = live.game.world().tree.scripts(live.node("A"))[0];
    live.game.world_mut().set_script_field(says, "size", 9.into());

    assert_eq!(live.edit_scene("yo", "bye").next_printed(), ["A bye 9"]);
    assert_eq!(live.edit_scene(r#"<prop name="word" value="bye"/>"#, "").next_printed(), ["A hi 9"]);
    live.edit_scene(
        r#"<script name="Says"></script></node><node name="B">"#,
        r#"</node><node name="B"><script name="Says"/>"#,
    );
    assert_eq!(live.step(1).printed()[4..], ["destroy A", "ready B", "B hi 1"]);
}

#[test]
fn a_node_prop_is_followed_again_only_when_its_path_is_edited() {
    let nodes = r#"<node name="A"/><node name="B"/>
        <node name="Eye"><script name="Eye"><prop name="target" value="../A"/></script></node>"#;
    let code = "S.props = { target = prop.node() } function S:update() print(self.target:isAlive() and self.target.name) end";
    let mut live = Project::new(nodes).script("Eye", code).live();
    live.remove("A");
    assert_eq!(live.edit_scene(r#"name="B""#, r#"name="B" x="1""#).next_printed(), ["false"]);
    live.assert_sound();
    assert_eq!(live.edit_scene("../A", "../B").next_printed(), ["B"]);
}

#[test]
fn listeners_are_added_changed_and_removed() {
    let code = "function S:update() self:emit('tick') end function S:one() print('one') end function S:two() print('two') end";
    let mut live = super::scripted(code).live();
    let listener = r#"<listener event="script.tick" handler="one"/>"#;
    assert_eq!(live.edit_scene("</node>", &format!("{listener}</node>")).next_printed(), ["one"]);
    assert_eq!(live.edit_scene(r#"name="Hero">"#, r#"name="Hero" x="1">"#).next_printed(), ["one"]);
    assert_eq!(live.edit_scene(r#""one""#, r#""two""#).next_printed(), ["two"]);
    assert!(live.edit_scene(&listener.replace("one", "two"), "").next_printed().is_empty());
    live.assert_sound();
}

#[test]
fn a_kinds_lists_follow_and_its_other_props_stay_as_play_left_them() {
    let mut live = Project::new(
        r#"<node kind="AnimatedSprite" name="Hero" x="4" y="4" texture="red.png"><animation name="idle"/></node>"#,
    )
    .live();
    live.set("Hero", "texture", "blue.png");
    live.edit_scene("</node>", r#"<animation name="run"/></node>"#);
    let hero = live.node("Hero");
    let names = live.game.world_mut().call(hero, "animationNames", Vec::new());
    assert_eq!(names.unwrap(), Value::List(vec!["idle".into(), "run".into()]));
    assert_eq!(live.pixel(4, 4), BLUE);
    assert_eq!(live.edit_scene("texture", r#"autoplay="run" texture"#).get("Hero", "animation"), "run");
}

#[test]
fn a_scene_beneath_the_one_that_plays_follows_too() {
    let mut live = super::scripted("function S:ready() game.pushScene('Pause') end")
        .settings("", r#"<scene name="Pause" path="scenes/Pause.scene.xml"/>"#)
        .scene("Pause", "", "")
        .live();
    live.step(2);
    live.edit_scene("</node>", r#"</node><node kind="Sprite" x="4" y="4" texture="green.png"/>"#);
    assert_eq!((live.pixel(4, 4), live.paths().len()), (GREEN, 0));
    live.assert_sound();
}

#[test]
fn an_edit_that_is_held_in_memory_applies_until_the_file_is_saved() {
    let mut live = hero().live();
    let text = std::fs::read_to_string(live.place("scenes/Main.scene.xml")).unwrap();
    let edited = Document::parse("Main", &text.replace("red", "blue")).unwrap();
    assert!(live.game.reload_document("scenes/Main.scene.xml", &edited));
    assert_eq!(live.pixel(4, 4), BLUE);
    assert_eq!(live.edit_scene("red", "green").pixel(4, 4), GREEN);
}
