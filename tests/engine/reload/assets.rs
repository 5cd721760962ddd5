//! Art, shaders and the assets of a game's own kinds.

use playfield::aseprite::{self, Slice, SliceKey, Tag};
use playfield::document::{Diagnostic, Report};
use playfield::prelude::*;
use playfield::world::{Asset, Assets};

use super::{hero, square};
use crate::support::{BLUE, GREEN, Project, RED, art, png, use_gpu};

#[test]
fn an_aseprite_files_pixels_tags_and_events_change_in_the_middle_of_an_animation() {
    let nodes = r#"<node kind="AnimatedSprite" name="Hero" x="4" y="4" animations="hero.aseprite" autoplay="run">
        <script name="Hero"/><listener event="onFrameEvent" handler="hear"/></node>"#;
    let tag = |name: &str, from, to| Tag { name: name.into(), from, to, ..Tag::default() };
    let mut file = art(&[RED, RED, RED]);
    file.tags = vec![tag("run", 0, 2)];
    let game = Project::new(nodes).script("Hero", "function S:hear(_, name) print(name) end");
    let mut live = game.file("hero.aseprite", file.to_bytes().unwrap()).live();
    assert_eq!(live.step(7).get("Hero", "frame"), "1");

    let mut file = art(&[RED, RED, GREEN, BLUE]);
    file.tags = vec![tag("idle", 0, 0), tag("run", 1, 3)];
    file.frames[3].cels[0].user_data.text = "step".into();
    live.save("hero.aseprite", file.to_bytes().unwrap());
    assert_eq!((live.get("Hero", "animation"), live.pixel(4, 4)), ("run".into(), GREEN));
    assert_eq!((live.step(6).printed(), live.pixel(4, 4)), (vec!["step".into()], BLUE));
    live.assert_sound();
}

#[test]
fn a_shape_follows_a_slice_that_is_added_and_then_moved() {
    let nodes = r#"<node kind="Area" x="4" y="4"><node kind="Sprite" texture="hero.aseprite"/><node kind="CollisionShape" slice="Hit"/></node>"#;
    let mut file = art(&[RED]);
    let mut live = Project::new(nodes).file("hero.aseprite", file.to_bytes().unwrap()).live();
    assert_eq!(live.problems().len(), 1);
    for (x, expected) in [(0, [1, 0]), (4, [0, 1])] {
        let key = SliceKey { bounds: aseprite::Rect { x, y: 0, width: 4, height: 8 }, ..SliceKey::default() };
        file.slices = vec![Slice { name: "Hit".into(), keys: vec![key], ..Slice::default() }];
        live.save("hero.aseprite", file.to_bytes().unwrap()).step(1);
        let hits =
            |x| physics::query_point(&mut live.game.world_mut(), vec2(x, 4.0), physics::Layers::ALL).len();
        assert_eq!([2.0, 6.0].map(hits), expected);
        live.assert_sound();
    }
}

#[test]
fn atlases_and_animation_files_follow_themselves_and_their_images() {
    let nodes = r#"<node kind="Sprite" x="4" y="4" texture="a.atlas.xml" region="it"/>
        <node kind="AnimatedSprite" x="20" y="4" animations="a.anim.xml"/>"#;
    let sheet = |colors: [Color; 2]| png(16, 8, |x, _| colors[x as usize / 8]);
    let mut live = Project::new(nodes)
        .file("a.atlas.xml", r#"<atlas image="a.png"><region name="it" x="0" w="8" h="8"/></atlas>"#)
        .file(
            "a.anim.xml",
            r#"<animations texture="a.png" columns="2"><animation start="0" end="0"/></animations>"#,
        )
        .file("a.png", sheet([RED, GREEN]))
        .live();
    live.edit("a.atlas.xml", r#"x="0""#, r#"x="8""#).edit("a.anim.xml", r#""0" end="0""#, r#""1" end="1""#);
    assert_eq!([4, 20].map(|x| live.pixel(x, 4)), [GREEN; 2]);
    live.save("a.png", sheet([RED, BLUE]));
    assert_eq!([4, 20].map(|x| live.pixel(x, 4)), [BLUE; 2]);
    live.assert_sound();
}

#[test]
fn a_node_that_code_made_or_changed_follows_the_file_that_it_shows_now() {
    let mut live = hero().live();
    live.set("Hero", "texture", "blue.png");
    let props = vec![("texture".into(), "blue.png".into()), ("x".into(), 20.into())];
    live.game.world_mut().create("Sprite", None, props).unwrap();
    live.save("blue.png", square(GREEN));
    assert_eq!([4, 20].map(|x| live.pixel(x, 2)), [GREEN; 2]);
}

#[test]
fn a_shader_keeps_the_values_that_were_set_and_takes_new_defaults() {
    let shader = "#version 450
        layout(location = 0) out vec4 o_color;
        layout(set = 3, binding = 0) uniform Params {
            float red; // default=0.25
            float green;
            float blue;
        };
        void main() { o_color = vec4(red, green, blue, 1.0); }";
    let node = r#"<node kind="Sprite" name="Hero" x="4" y="4" texture="red.png" shader="a.frag"><shaderParam name="green" value="0.5"/></node>"#;
    let mut live = Project::new(node).file("a.frag", shader).live();
    let values =
        |live: &super::Live| ["red", "green", "blue"].map(|name| live.get("Hero", &format!("shader.{name}")));
    live.set("Hero", "shader.blue", 1);
    assert_eq!(values(live.edit("a.frag", "0.25", "0")), ["0", "0.5", "1"]);
    assert_eq!(values(live.edit_scene("0.5", "0")), ["0", "0", "1"]);
    assert_eq!(live.edit("a.frag", "green, blue", "blue, gren").problems().len(), 1);
    if use_gpu(&mut live) {
        assert_eq!(live.pixel(4, 1), BLUE);
        assert_eq!(live.edit("a.frag", "gren", "green").pixel(4, 1), GREEN);
    }
}

/// A text file, with the text of each file that a line of it names after `+`.
struct Story(String);

impl Asset for Story {
    fn load(path: &str, assets: &mut Assets, report: &mut Report) -> Result<Self, Diagnostic> {
        let mut story = String::new();
        for line in assets.folder.read_text(path)?.text().lines() {
            match line.strip_prefix('+') {
                Some(other) => story += &assets.load::<Self>(other, report)?.0,
                None => story += line,
            }
        }
        Ok(Self(story))
    }
}

/// Tells a story.
#[derive(Props, Clone)]
struct Bard {
    /// Its file.
    story: Text,
}

impl Kind for Bard {
    /// What it tells, and how often it was prepared.
    type State = (Text, u32);

    fn prepare(bard: &mut NodeMut<'_, Self>) {
        let story = bard.context.load::<Story>("story", &bard.props.story);
        *bard.state = (story.map(|story| story.0.as_str().into()).unwrap_or_default(), bard.state.1 + 1);
    }
}

#[test]
fn a_games_own_kind_and_asset_reload_with_no_code_for_it_and_only_for_their_own_files() {
    let mut options = Options::default();
    options.registry.kind::<Bard>();
    let game = Project::new(r#"<node kind="Bard" story="a.txt"/><node kind="Sprite" texture="red.png"/>"#);
    let mut live = game.file("a.txt", "Once \n+b.txt").file("b.txt", "more").live_with(options);
    live.save("b.txt", "upon a time").save("red.png", square(BLUE)).edit_scene("red", "green");
    let state = live.game.world().node::<Bard>(live.node("Bard")).unwrap().1.clone();
    assert_eq!(state, ("Once upon a time".into(), 2));
}

#[test]
fn a_body_follows_its_material() {
    let nodes = r#"<node kind="DynamicBody" name="Ball" material="a.material.xml"><node kind="CollisionShape" shape="Circle" radius="4"/></node>
        <node kind="StaticBody" y="50"><node kind="CollisionShape" width="40" height="10"/></node>"#;
    let game = Project::new(nodes).file("a.material.xml", r#"<material restitution="0"/>"#);
    let (mut dead, mut bouncy) = (game.live(), game.live());
    bouncy.edit("a.material.xml", "0", "1").assert_sound();
    assert!(bouncy.step(30).position("Ball").y < dead.step(30).position("Ball").y - 20.0);
}
