//! When nodes join, update and leave; components; and scenes.

use playfield::prelude::*;

use crate::scripts::scripted;
use crate::support::*;

const TRACE: &str = "function S:ready() print('ready', self.node.name) end
    function S:update() print('update', self.node.name) end
    function S:destroy() print('destroy', self.node.name) end
    function S:hear(source) print('heard', source.name) end";

fn traced(name: &str, attributes: &str, inside: &str) -> String {
    format!(r#"<node name="{name}" {attributes}><script name="Trace"/>{inside}</node>"#)
}

#[test]
fn every_ready_comes_before_any_update_and_parents_come_first() {
    let project = Project::new(
        &[traced("A", "", &traced("B", r#"visible="false""#, "")), traced("C", "", "")].concat(),
    );
    assert_eq!(
        project.script("Trace", TRACE).run(1).printed(),
        ["ready A", "ready B", "ready C", "update A", "update B", "update C"]
    );
}

#[test]
fn process_modes_say_who_updates_while_paused() {
    let nodes = [
        traced("Plain", "", ""),
        traced(
            "Always",
            r#"processMode="Always""#,
            &traced("Inherits", "", &traced("Pausable", r#"processMode="Pausable""#, "")),
        ),
        traced("WhenPaused", r#"processMode="WhenPaused""#, ""),
        traced("Disabled", r#"processMode="Disabled""#, ""),
    ];
    let mut run =
        Project::new(&nodes.concat()).script("Trace", "function S:update() print(self.node.name) end").run(1);
    run.game.world_mut().scene_mut().paused = true;
    assert_eq!(run.step(1).printed().join(" "), "Plain Always Inherits Pausable Always Inherits WhenPaused");
}

#[test]
fn a_spawned_node_can_be_set_up_at_once_and_joins_at_the_next_step() {
    let mut run = scripted("function S:ready() local shot = scene.spawn('shot.component.xml', self.node, 5, 6) shot.power = 9 print(#scene.instances('shot.component.xml'), shot.component) end")
        .component("shot", r#"<node name="Shot"><script name="Shot"/><listener event="onEnter" handler="entered"/></node>"#)
        .script("Shot", "S.props = { power = 1 } function S:ready() print('ready', game.step, self.power) end function S:entered() print('entered') end")
        .run(1);
    assert_eq!(run.paths(), ["Hero", "Hero/Sword"]);
    assert_eq!(run.step(1).paths(), ["Hero", "Hero/Sword", "Hero/Shot"]);
    assert_eq!(run.printed(), ["1 shot.component.xml", "ready 1 9", "entered"]);
    assert_eq!(run.position("Shot"), vec2(5.0, 6.0));
}

#[test]
fn a_removed_branch_leaves_at_the_next_step_parents_first() {
    let exit = r#"<listener event="onExit" target="/Watcher" handler="hear"/>"#;
    let nodes = traced("A", "", &format!("{exit}{}", traced("B", "", exit))) + &traced("Watcher", "", "");
    let mut run = Project::new(&nodes).script("Trace", TRACE).run(1);
    for name in ["B", "A", "A"] {
        let node = run.node(name);
        run.game.world_mut().remove(node).unwrap();
    }
    assert_eq!(run.paths().len(), 3);
    assert_eq!(
        run.step(1).printed()[6..],
        ["heard A", "heard B", "destroy A", "destroy B", "update Watcher"]
    );
    assert_eq!(run.paths(), ["Watcher"]);
}

#[test]
fn a_node_that_is_removed_before_it_joins_or_whose_parent_is_never_starts() {
    let code = "function S:ready() local sword = self.node:find('Sword')
        scene.spawn('thing.component.xml'):remove() scene.spawn('thing.component.xml', sword) sword:remove() end";
    let run = scripted(code).component("thing", &traced("Thing", "", "")).script("Trace", TRACE).run(3);
    assert_eq!(
        (run.printed().len(), run.paths(), run.game.world().tree.count()),
        (0, vec!["Hero".to_owned()], 2)
    );
}

#[test]
fn reparenting_keeps_a_nodes_place_and_cannot_make_a_loop() {
    let code = "function S:ready() local sword = self.node:find('Sword') self.node.x, self.node.scaleX, sword.x = 10, 2, 5
        print(select(2, pcall(self.node.reparent, self.node, sword))) sword:reparent(nil) end";
    let run = scripted(code).run(2);
    assert!(run.printed()[0].ends_with("a node cannot move under itself"));
    assert_eq!(
        (run.paths().join(" "), run.get("Sword", "x"), run.get("Sword", "scaleX")),
        ("Hero Sword".into(), "20".into(), "2".into())
    );
}

#[test]
fn a_path_among_many_siblings_follows_renames_removals_and_additions() {
    let code = "function S:ready()
        local function found() local node = scene.root:find('Hero') print(node and node.x) end
        found() scene.find('Twin').name = 'Hero'
        found() scene.find('Hero'):remove() wait()
        found() scene.find('Hero'):remove() wait()
        found() scene.create('Node2D', nil, { name = 'Hero', x = 3 }) wait()
        found() end";
    let nodes = "<node/>".repeat(50)
        + r#"<node name="Twin" x="2"/><node name="Hero" x="1"/><node><script name="S"/></node>"#;
    assert_eq!(Project::new(&nodes).script("S", code).run(5).printed(), ["1", "2", "1", "nil", "3"]);
}

#[test]
fn a_child_that_is_moved_out_outlives_its_parent() {
    for (new_parent, paths) in
        [("nil", "Sword"), ("scene.create('Node2D', nil, { name = 'Floor' })", "Floor Floor/Sword")]
    {
        let code = format!(
            "function S:ready() self.node:find('Sword'):reparent({new_parent}) self.node:remove() end"
        );
        assert_eq!(scripted(&code).run(2).paths().join(" "), paths);
    }
}

#[test]
fn groups_list_their_nodes_in_tree_order() {
    let code = "function S:ready() scene.find('C'):addToGroup('foes') scene.find('A'):removeFromGroup('foes')
        for _, node in scene.group('foes') do print(node.name) end print(scene.find('A'):isInGroup('flying')) end";
    let nodes = r#"<node name="A" groups="foes, flying"><node name="C"/></node><node name="B" groups="foes"><script name="S"/></node>"#;
    assert_eq!(Project::new(nodes).script("S", code).run(1).printed(), ["C", "B", "true"]);
}

#[test]
fn an_instance_is_the_components_root_with_the_instances_place_and_additions() {
    let instance = r#"<node kind="Component" name="Ship2" x="7" groups="fast" blendMode="Add" component="ship.component.xml">
        <node name="Flag"/><script name="Extra"/></node>"#;
    let run = Project::new(instance)
        .component("ship", r#"<node kind="Sprite" name="Ship" x="99" y="99" layer="3" zIndex="4" groups="ships" texture="red.png">
            <script name="Own"/><node kind="Component" name="Gun" component="gun.component.xml"/></node><node name="Stray"/>"#)
        .component("gun", r#"<node kind="Label"><node name="Muzzle"/></node>"#)
        .script("Own", "function S:ready() print('own') end")
        .script("Extra", "function S:ready() print('extra') end")
        .run(1);
    assert_eq!(run.paths(), ["Ship2", "Ship2/Gun", "Ship2/Gun/Muzzle", "Ship2/Stray", "Ship2/Flag"]);
    let root = ["kind", "position", "layer", "zIndex", "blendMode", "groups", "texture"]
        .map(|name| run.get("Ship2", name));
    assert_eq!(root, ["Sprite", "7, 0", "0", "4", "Add", "ships,fast", "red.png"]);
    assert_eq!(run.printed(), ["own", "extra"]);
}

#[test]
fn a_spawned_root_with_no_name_takes_the_components() {
    let project = scripted("function S:ready() print(scene.spawn('a.component.xml').name) end");
    assert_eq!(
        project.file("a.component.xml", r#"<component name="Spark"><node/></component>"#).run(1).printed(),
        ["Spark"]
    );
}

#[test]
fn only_an_instances_root_can_be_removed_as_an_instance() {
    let code = "function S:ready() local thing = scene.spawn('thing.component.xml')
        print((pcall(scene.removeInstance, thing:find('Part')))) wait() scene.removeInstance(thing) wait() print(#scene.instances('thing.component.xml')) end";
    assert_eq!(
        scripted(code).component("thing", r#"<node><node name="Part"/></node>"#).run(4).printed(),
        ["false", "0"]
    );
}

fn two_scenes(main: &str) -> Project {
    Project::new(&(traced("First", "", "") + r#"<node><script name="S"/></node>"#))
        .settings("", r#"<scene name="Other" path="scenes/Other.scene.xml"/>"#)
        .scene(
            "Other",
            "",
            &traced("Second", "", r#"<node kind="Sprite" texture="green.png" x="10" y="10"/>"#),
        )
        .script("Trace", TRACE)
        .script("S", main)
}

#[test]
fn a_switch_happens_at_the_next_step_and_the_old_scene_leaves_first() {
    let run = two_scenes("function S:update() game.switchScene('Other') end").run(2);
    assert_eq!(
        run.printed(),
        ["ready First", "update First", "destroy First", "ready Second", "update Second"]
    );
    assert_eq!(run.game.world().scene().name, "Other");
}

#[test]
fn a_pushed_scene_is_drawn_over_one_that_waits_until_it_is_popped() {
    let mut run = two_scenes("function S:ready() scene.create('Sprite', nil, { texture = 'red.png', x = 30, y = 30 }) game.pushScene('Other') end").run(2);
    assert_eq!([run.pixel(10, 10), run.pixel(30, 30)], [GREEN, RED]);
    run.game.world_mut().flow.request(playfield::world::SceneAction::Pop);
    assert_eq!(
        run.step(1).printed()[2..],
        ["ready Second", "update Second", "destroy Second", "update First"]
    );
}

#[test]
fn a_scene_that_cannot_be_read_leaves_the_game_where_it_is() {
    let mut run = two_scenes("function S:ready() game.switchScene('Other') end")
        .file("scenes/Other.scene.xml", "<scene>\n<node")
        .start();
    assert_eq!(run.step(3).printed().last().unwrap(), "update First");
    assert_eq!(
        run.problems(),
        ["Other.scene.xml:2 invalid-xml: the file ends early: <node> from line 2 is never closed"]
    );
}

#[test]
fn the_next_camera_takes_over_from_one_that_is_removed() {
    let mut run = Project::new(r#"<node kind="Camera" name="A"/><node kind="Camera" name="B"/>"#).run(1);
    let (first, second) = (run.node("A"), run.node("B"));
    assert_eq!(run.game.world().scene().camera, Some(first));
    run.game.world_mut().remove(first).unwrap();
    assert_eq!(run.step(1).game.world().scene().camera, Some(second));
}
