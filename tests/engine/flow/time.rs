use playfield::prelude::*;

use super::*;

const CRATE: &str = r#"<node kind="DynamicBody" name="Crate" fixedRotation="true"><node kind="CollisionShape" width="20" height="20"/></node>"#;
const GROUND: &str = r#"<node kind="StaticBody" name="Ground" y="20"><node kind="CollisionShape" width="2000" height="20"/></node>"#;

fn timed(nodes: &str, update: &str) -> Project {
    Project::new(&format!(r#"{nodes}<node><script name="S"/></node>"#))
        .script("S", &format!("function S:update(dt) {update} end"))
}

#[test]
fn the_time_scale_sets_dt_timers_and_game_time_from_the_next_step() {
    let update = at_first(
        "game.timeScale = 0.25 self:after(0.5, function() print('after', game.step, math.round(game.time * 240) / 4) end)",
    ) + " if game.step < 2 then print(dt * 60, game.timeScale) end";
    assert_eq!(timed("", &update).run(130).printed(), ["1 0.25", "0.25 0.25", "after 120 30.75"]);
}

#[test]
fn the_time_scale_keeps_within_its_limits() {
    let update = "for _, scale in { -1, 1e-9, 50 } do game.timeScale = scale print(game.timeScale) end";
    assert_eq!(timed("", update).run(1).printed(), ["0", "0", "10"]);
}

#[test]
fn a_hit_stop_lasts_its_real_time_and_a_shorter_one_does_not_end_it() {
    let update = at_first("game.timeScale = 0.5 game.hitStop(0.05)")
        + " if game.step == 1 then game.hitStop(0.01) end print(dt * 60)";
    assert_eq!(timed("", &update).run(5).printed(), ["1", "0", "0", "0", "0.5"]);
}

#[test]
fn a_body_falls_as_far_in_the_same_game_time_at_any_speed() {
    let fallen = |scale: f64| {
        timed(CRATE, &at_first(&format!("game.timeScale = {scale}")))
            .run(1 + (60.0 / scale) as u64)
            .position("Crate")
            .y
    };
    for scale in [0.1, 0.5, 4.0] {
        assert!((fallen(scale) - fallen(1.0)).abs() < 2.5, "{scale}: {} and {}", fallen(scale), fallen(1.0));
    }
}

#[test]
fn a_steady_force_does_not_pile_up_during_a_hit_stop() {
    let push = "scene.find('Crate'):applyForce(vector.create(50, 0))";
    let stopped = timed(CRATE, &format!("{push} if game.step == 10 then game.hitStop(0.5) end")).run(60);
    assert_eq!(stopped.position("Crate"), timed(CRATE, push).run(30).position("Crate"));
}

#[test]
fn a_lift_does_not_throw_its_load_when_time_slows() {
    let update = "scene.find('Ground').y -= 60 * dt if game.step == 30 then game.timeScale = 0.05 end";
    let run = timed(&format!("{CRATE}{GROUND}"), update).run(200);
    let gap = run.position("Ground").y - run.position("Crate").y;
    assert!((gap - 20.0).abs() < 1.5, "{gap}");
}

#[test]
fn a_mover_stands_still_in_a_hit_stop_and_keeps_a_jump_asked_for_during_it() {
    let hero = r#"<node kind="CharacterMover" name="Hero"><node kind="CollisionShape" width="20" height="20"/></node>"#;
    let update = "local hero = scene.find('Hero') if game.step == 2 then game.hitStop(0.1) end
        if game.step == 4 then hero.velocity = vector.create(60, -60) end hero:move()";
    let mut run = timed(&format!("{hero}{GROUND}"), update).run(9);
    assert_eq!((run.position("Hero"), run.get("Hero", "onFloor")), (Vec2::ZERO, "true".into()));
    assert!(run.step(10).position("Hero").abs_diff_eq(vec2(10.0, -10.0), 0.01), "{}", run.position("Hero"));
}

#[test]
fn a_camera_follows_in_game_time_and_shakes_in_real_time() {
    let nodes = r#"<node name="Hero"/><node kind="Camera" name="Camera" target="Hero" followMode="Linear" followSpeed="60"/>"#;
    let update = "if game.step == 1 then scene.find('Hero').x = 500 scene.camera:shake(5, 0.1) game.hitStop(0.5) game.timeScale = 0.5 end";
    let mut run = timed(nodes, update).run(32);
    assert_eq!((run.position("Camera").x, run.get("Camera", "shaking")), (1.0, "false".into()));
    assert_eq!(run.step(10).position("Camera").x, 6.0);
}
