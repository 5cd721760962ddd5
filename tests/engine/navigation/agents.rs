//! One agent on its way.

use playfield::world::{Category, Frame};

use super::*;

const LISTENERS: &str = r#"<script name="Test"/>
    <listener event="onArrived" handler="arrived"/><listener event="onPathFailed" handler="failed"/>"#;

/// `Dog` starts at 25, 25, and `code` has its agent as `agent`.
fn dog(ground: &str, dog: &str, agent: &str, code: &str) -> Project {
    let shape =
        if dog.contains("kind") { r#"<node kind="CollisionShape" shape="Circle" radius="4"/>"# } else { "" };
    let nodes = format!(
        r#"{ground}<node name="Dog" x="25" y="25" {dog}>{shape}<node kind="NavAgent" name="Agent" {agent}>{LISTENERS}</node></node>"#
    );
    let handlers = "function S:arrived() print('arrived') end function S:failed() print('failed') end";
    let ready =
        format!("function S:ready() local agent, east = self.node, vector.create(175, 25) {code} end");
    Project::new(&nodes).script("Test", &format!("{handlers} {ready}"))
}

#[test]
fn an_agent_takes_each_kind_of_parent_round_a_wall_and_stops_it() {
    for parent in ["", r#"kind="CharacterMover" topDown="true""#, r#"kind="DynamicBody" gravityScale="0""#] {
        let mut run = dog(&divided(), parent, "", "agent:setTarget(east)").run(90);
        assert!(run.position("Dog").y > 145.0, "{parent}: {}", run.position("Dog"));
        let end = run.step(150).position("Dog");
        assert!(end.distance(vec2(175.0, 25.0)) <= 4.0, "{parent}: {end}");
        assert_eq!((run.step(30).position("Dog"), run.printed()), (end, vec!["arrived".into()]));
        assert_eq!(
            [run.get("Agent", "moving"), run.get("Agent", "velocity"), run.get("Agent", "x")],
            ["false", "0, 0", "0"]
        );
    }
}

#[test]
fn at_the_top_of_a_scene_it_moves_itself_at_its_speed_and_slows_at_the_end() {
    let mut run =
        Project::new(&format!(r#"{YARD}<node kind="NavAgent" name="A" x="5" y="5" speed="60"/>"#)).run(1);
    assert!(send(&run, "A", vec2(105.0, 5.0)));
    assert_eq!(run.step(30).position("A").round(), vec2(35.0, 5.0));
    let left = 105.0 - run.step(65).position("A").x;
    assert!((run.step(1).position("A").x - (105.0 - left * (1.0 - 4.0 / 60.0))).abs() < 1e-3);
}

#[test]
fn without_auto_move_it_only_says_which_way_to_go() {
    let code = "agent:setTarget(east) wait(0.1) print(agent.velocity.x, agent.distanceLeft, #agent.waypoints, agent.target == east)";
    let run = dog(YARD, "", r#"autoMove="false" speed="70""#, code).run(10);
    assert_eq!((run.printed(), run.position("Dog")), (vec!["70 150 1 true".into()], vec2(25.0, 25.0)));
}

#[test]
fn a_target_with_no_way_to_it_fails_at_once_and_stop_is_silent() {
    let sealed = YARD.to_owned() + &wall("Wall", [90, 0, 20, 200]);
    let code = "print(agent:setTarget(east), agent:setTarget(east * 2), agent.moving)";
    assert_eq!(dog(&sealed, "", "", code).run(1).printed(), ["false false false", "failed", "failed"]);
    let run = dog(YARD, "", "", "agent:setTarget(east) wait(0.5) agent:stop()").run(200);
    assert_eq!((run.position("Dog").round(), run.printed()), (vec2(75.0, 25.0), vec![]));
}

#[test]
fn a_target_in_its_own_cell_is_reached_too() {
    let run = dog(YARD, "", r#"arriveDistance="0""#, "agent:setTarget(vector.create(28, 25))").run(60);
    assert!(run.printed() == ["arrived"] && run.position("Dog").x >= 27.5);
}

#[test]
fn it_plans_again_when_a_wall_comes_or_goes_and_fails_when_shut_out() {
    let change = |change: &str| format!("local wall = scene.find('Wall') {change}");
    let code =
        change("wall.x = 900 agent:setTarget(east) wait(0.2) wall.x = 100 wait() print(#agent.waypoints)");
    assert_eq!(dog(&divided(), "", "", &code).run(260).printed(), ["3", "arrived"]);
    let code = change("agent:setTarget(east) wait(0.2) wall:remove() wait(0.05) print(#agent.waypoints)");
    assert_eq!(dog(&divided(), "", "", &code).run(130).printed(), ["1", "arrived"]);
    let code = change("agent:setTarget(east) wait(0.2) wall.scaleY = 2");
    assert_eq!(dog(&divided(), "", "", &code).run(15).printed(), ["failed"]);
    let code = "agent:setTarget(east) wait(0.2) scene.find('Yard'):remove()";
    assert_eq!(dog(&divided(), "", "", code).run(16).printed(), ["failed"]);
}

#[test]
fn put_down_behind_a_wall_it_finds_a_new_way() {
    let code = "agent.parent.x = 130 agent:setTarget(east) wait() agent.parent.x = 25";
    let mut run = dog(&divided(), "", "", code).run(1);
    assert!((0..260).all(|_| is_open(&run, run.position("Dog")) && run.step(1).problems().is_empty()));
    assert_eq!(run.printed(), ["arrived"]);
}

#[test]
fn it_uses_the_first_region_that_it_is_in() {
    let regions =
        format!(r#"<node kind="NavRegion" x="500"/><node kind="NavRegion" width="64" height="64"/>{YARD}"#);
    let code = "print(agent:setTarget(east), agent:setTarget(vector.create(60, 60)))";
    assert_eq!(dog(&regions, "", "", code).run(1).printed(), ["false true", "failed"]);
}

#[test]
fn it_waits_while_the_scene_is_paused() {
    let run = dog(YARD, "", "", "agent:setTarget(east) scene.paused = true").run(10);
    assert_eq!(run.position("Dog"), vec2(25.0, 25.0));
}

#[test]
fn a_body_stops_when_its_agent_is_removed_disabled_or_moved_away() {
    let body = r#"kind="DynamicBody" gravityScale="0""#;
    for change in ["agent:remove()", "agent.processMode = 'Disabled'", "agent:reparent(nil)"] {
        let mut run = dog(YARD, body, "", &format!("agent:setTarget(east) wait(0.3) {change}")).run(25);
        let place = run.position("Dog");
        assert!(place.x > 45.0, "{change}: {place}");
        assert_eq!(run.step(60).position("Dog"), place, "{change}");
    }
    let code = "agent:setTarget(east) wait(0.3) agent.processMode = 'Disabled'";
    let mut run = dog(YARD, body, "", code).run(60);
    let agent = run.node("Agent");
    run.game.world_mut().set(agent, "processMode", "Inherit").unwrap();
    assert_eq!(run.step(180).printed(), ["arrived"]);
    dog(YARD, body, "", "agent:setTarget(east) wait(0.3) agent.parent:remove()").run(30);
}

#[test]
fn a_missing_region_and_a_static_parent_are_reported() {
    assert_eq!(
        dog("", "", "", "agent:setTarget(east)").start().step(1).problems(),
        [r#"Test.luau:1 unknown-node: the NavAgent "Dog/Agent" has no NavRegion in its scene"#]
    );
    assert_eq!(
        dog(YARD, r#"kind="StaticBody""#, "", "").check(),
        [
            r#"Main.scene.xml:2 bad-value: the NavAgent "Dog/Agent" moves a StaticBody, which is a wall in its own way; make that a CharacterMover"#
        ]
    );
}

#[test]
fn gizmos_show_the_blocked_cells_and_the_path() {
    let project = dog(&divided(), "", "", "agent:setTarget(vector.create(25, 125))");
    let mut run = project.settings(r#"width="200" height="200""#, "").run(1);
    run.game.world_mut().sketch_gizmos(Category::Navigation);
    let picture = playfield::render::SoftwareRenderer::default()
        .picture(run.game.draw_list(Frame::of_size([200, 200].into())));
    assert_eq!([(100, 75), (25, 90), (60, 75)].map(|(x, y)| picture.pixel(x, y).r > 0), [true, true, false]);
}
