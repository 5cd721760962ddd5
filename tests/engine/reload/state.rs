//! What holds over many reloads.

use std::rc::Rc;

use playfield::prelude::*;
use playfield::world::{Assets, DiskFiles, Image};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{hero, square};
use crate::support::{GREEN, Project, Run};

#[test]
fn old_versions_are_let_go() {
    // Thirty of these would be past the limit on scripts' memory.
    let code = "local ballast = string.rep('x', 2e7) .. 0 S.__index = S
        local function weigh() return #ballast end
        function S:update() self.weigh = self.weigh or weigh print(self.weigh() > 1e6) end";
    let nodes = r#"<node kind="Sprite" texture="red.png" x="0"><script name="Hero"/><listener event="onExit" handler="update"/></node>"#;
    let mut live = hero().scene("Main", "", nodes).script("Hero", code).live();
    let image = live.game.world_mut().assets.load::<Image>("red.png", &mut Default::default());
    let (image, count) = (Rc::downgrade(&image.unwrap()), live.game.world().tree.count());
    for round in 0..30 {
        live.write("red.png", square(GREEN));
        live.edit_scene(&format!(r#"x="{round}""#), &format!(r#"x="{}""#, round + 1));
        live.edit_script("Hero", &format!(".. {round} "), &format!(".. {} ", round + 1));
    }
    assert_eq!((image.strong_count(), live.game.world().tree.count()), (0, count));
    assert_eq!(live.game.world().scripts.all().len(), 1);
    assert_eq!(live.next_printed(), ["true"]);
}

/// Nodes of few names and kinds, so that edits rename, move, replace and confuse them.
fn nodes() -> impl Strategy<Value = String> {
    let node = |inside: BoxedStrategy<String>| {
        let kind = prop::sample::select(vec![
            "",
            r#"kind="Sprite" texture="red.png""#,
            r#"kind="StaticBody""#,
            r#"kind="CollisionShape""#,
            r#"kind="Component" component="part.component.xml""#,
        ]);
        let script = prop::sample::select(vec!["", r#"<script name="Idle"/>"#]);
        let one = (0..4, kind, 0..2, script, inside).prop_map(|(name, kind, x, script, inside)| {
            format!(r#"<node name="N{name}" {kind} x="{x}">{script}{inside}</node>"#)
        });
        prop::collection::vec(one, 0..4).prop_map(|all| all.concat()).boxed()
    };
    node(node(node(Just(String::new()).boxed())))
}

fn with_nodes(nodes: &str) -> Project {
    Project::new(nodes)
        .component("part", r#"<node><node name="N1" kind="Label"/></node>"#)
        .script("Idle", "function S:update() print(self.node.name) end")
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_scene_that_is_edited_into_another_becomes_that_scene(versions in prop::collection::vec(nodes(), 3)) {
        let mut live = with_nodes(&versions[0]).live();
        for nodes in &versions[1..] {
            live.save("scenes/Main.scene.xml", format!("<scene formatVersion=\"14\">{nodes}</scene>"));
            let mut fresh = with_nodes(nodes).start();
            let (mut printed, mut expected) = (live.next_printed(), fresh.step(1).printed());
            printed.sort();
            expected.sort();
            prop_assert_eq!(printed, expected);
            let nodes_of = |game: &Game| serde_json::from_str::<serde_json::Value>(&game.dump()).unwrap()["nodes"].take();
            prop_assert_eq!(nodes_of(&live.game), nodes_of(&fresh.game));
            prop_assert_eq!(live.game.world().tree.count(), fresh.game.world().tree.count());
        }
    }

    #[test]
    fn no_edit_trips_over_what_play_has_removed(versions in prop::collection::vec((nodes(), 0..40usize), 4)) {
        let mut live = with_nodes(&versions[0].0).live();
        for (nodes, victim) in &versions[1..] {
            let victim = live.game.world().nodes().nth(*victim % 8);
            victim.into_iter().for_each(|node| live.game.world_mut().remove(node).unwrap());
            live.step(nodes.len() as u64 % 2);
            live.save("scenes/Main.scene.xml", format!("<scene formatVersion=\"14\">{nodes}</scene>")).step(1);
            let world = live.game.world();
            prop_assert_eq!(world.tree.count(), world.nodes().count() + 1);
            prop_assert!(world.nodes().all(|node| world.tree.has_joined(node)));
        }
    }
}

#[test]
fn a_rewind_repeats_each_reload_at_its_step_and_ends_with_the_files_as_they_are() {
    let mut options = Options::default();
    options.develop = true;
    let mut live = super::scripted("function S:update() self.node.x += 1 end").live_with(options);
    live.step(9);
    live.edit_script("Hero", "+= 1", "+= 10").step(10);
    live.edit_script("Hero", "+= 10", "+= 100").step(10);
    live.game.rewind_to(15).unwrap();
    assert_eq!(live.position("Hero").x, 60.0);
    assert_eq!(live.step(1).position("Hero").x, 160.0);
    assert_eq!(live.edit_script("Hero", "+= 100", "= 0").step(1).position("Hero").x, 0.0);
}

#[test]
fn reloading_every_file_unchanged_changes_nothing_in_any_of_our_scenes() {
    for folder in ["games/gallery", "games/foxfire"] {
        let files = Assets::new(DiskFiles::new(folder)).folder.files_under("");
        let start = |scene: Option<&str>, reloadable| {
            let mut options = Options::default();
            (options.scene, options.reloadable) = (scene.map(String::from), reloadable);
            Run::start(Location::on_disk(folder).unwrap(), options)
        };
        let project = start(None, false).game.world().assets.project.clone();
        for scene in &project.scenes {
            let [mut plain, mut reloaded] =
                [false, true].map(|reloadable| start(Some(&scene.name), reloadable));
            assert!(reloaded.step(20).game.reload(&files));
            assert_eq!(reloaded.step(10).problems(), plain.step(30).problems());
            let (ours, theirs) = (reloaded.game.dump(), plain.game.dump());
            assert_eq!(ours.lines().zip(theirs.lines()).find(|(a, b)| a != b), None, "in {}", scene.name);
            assert!(reloaded.picture() == plain.picture(), "{} looks different", scene.name);
        }
    }
}
