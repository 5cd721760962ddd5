use playfield::nodes::physics::{Outline, Piece, set_pieces};

use super::*;

const SQUARE: &str = r#"width="32" height="32""#;

fn dynamic(attributes: &str) -> String {
    body("DynamicBody", &format!(r#"name="Crate" {attributes}"#), SQUARE, "")
}

fn weightless(nodes: &str, code: &str) -> Project {
    with_code(nodes, code).settings(r#"gravityY="0""#, "")
}

#[test]
fn a_body_falls_rests_on_the_ground_and_sleeps() {
    let mut run = Project::new(&format!("{GROUND}{}", dynamic(r#"y="-1000""#))).run(60);
    assert_near(run.vector("Crate", "velocity").y, 980.0, 0.1);
    assert_near(run.position("Crate").y, -1000.0 + 490.0, 3.0);
    assert_near(run.step(120).position("Crate").y, 84.0, 0.2);
    assert_eq!(run.get("Crate", "sleeping"), "true");
    let ground = run.node("Ground");
    run.game.world_mut().remove(ground).unwrap();
    assert!(run.step(30).position("Crate").y > 150.0);
}

#[test]
fn gravity_is_the_scenes_or_else_the_projects() {
    let gained = |project, scene, attributes| {
        let run = Project::new("").settings(project, "").scene("Main", scene, &dynamic(attributes)).run(60);
        run.vector("Crate", "velocity").round()
    };
    assert_eq!(gained(r#"gravityX="50" gravityY="-20""#, "", ""), vec2(50.0, -20.0));
    assert_eq!(gained(r#"gravityX="50""#, r#"gravityY="100""#, ""), vec2(0.0, 100.0));
    assert_eq!(gained(r#"gravityY="50""#, r#"gravityX="100""#, ""), vec2(100.0, 980.0));
    assert_eq!(gained(r#"pixelsPerMeter="16""#, "", r#"gravityScale="0.5""#), vec2(0.0, 490.0));
}

#[test]
fn a_script_turns_gravity_over_and_sleepers_feel_it() {
    let code = "wait(2) physics.gravity = -physics.gravity print(physics.gravity.y)";
    let run = with_code(&format!("{GROUND}{}", dynamic(r#"y="84""#)), code).run(150);
    assert_eq!(run.printed(), ["-980"]);
    assert!(run.position("Crate").y < 0.0);
}

#[test]
fn mass_is_density_times_area_in_square_metres() {
    let mass = |project, attributes| {
        Project::new(&dynamic(attributes)).settings(project, "").run(1).number("Crate", "mass")
    };
    assert_near(mass("", ""), 0.1024, 1e-5);
    assert_near(mass("", r#"density="2" scaleX="-3""#), 0.6144, 1e-5);
    assert_near(mass(r#"pixelsPerMeter="32""#, ""), 1.0, 1e-5);
}

#[test]
fn forces_and_impulses_work_in_pixels_and_degrees() {
    let after =
        |code: &str| weightless(&dynamic(""), &format!("local body = scene.find('Crate') {code}")).run(60);
    let struck = after("body:applyImpulse(vector.create(body.mass * 50, 0))");
    assert_near(struck.position("Crate").x, 50.0, 0.01);
    let pushed = after("for _ = 1, 30 do body:applyForce(vector.create(0, body.mass * 100)) wait() end");
    assert_near(pushed.vector("Crate", "velocity").y, 50.0, 0.01);
    assert_near(after("body.angularVelocity = 90").number("Crate", "rotation"), 90.0, 0.1);

    // A square's inertia is its mass times its side squared, over 6.
    let spin = |code: &str| {
        after(&format!("local inertia = body.mass * 1024 / 6 {code}")).number("Crate", "angularVelocity")
    };
    assert_near(spin("body:applyAngularImpulse(inertia * math.pi)"), 180.0, 0.1);
    assert_near(spin("body:applyTorque(inertia * math.pi * 60)"), 180.0, 0.1);
    assert_near(
        spin("body:applyImpulse(vector.create(0, inertia * math.pi / 16), vector.create(16, 0))"),
        180.0,
        0.1,
    );
}

#[test]
fn a_body_can_be_thrown_as_it_is_spawned() {
    let code = "local shot = scene.spawn('shot.component.xml', nil, 5, 0)
        shot.velocity = vector.create(60, 0)
        shot:applyImpulse(vector.create(0.1024 * 60, 0))
        print(shot.velocity.x)";
    let run = weightless("", code).component("shot", &dynamic("")).run(61);
    assert_eq!(run.printed(), ["60"]);
    assert_near(run.position("Crate").x, 125.0, 0.01);
}

#[test]
fn damping_slows_it_and_fixed_rotation_keeps_it_upright() {
    let code =
        "local body = scene.find('Crate') body.velocity = vector.create(100, 0) body.angularVelocity = 100";
    let run = weightless(&dynamic(r#"linearDamping="1" angularDamping="2""#), code).run(60);
    assert_near(run.vector("Crate", "velocity").x, 36.8, 0.3);
    assert_near(run.number("Crate", "angularVelocity"), 13.6, 0.3);
    let run =
        Project::new(&(polygon("-99,0 99,99 -99,99") + &dynamic(r#"fixedRotation="true" rotation="400""#)))
            .run(60);
    assert_eq!(run.get("Crate", "rotation"), "400");
}

#[test]
fn a_bullet_does_not_pass_through_a_thin_moving_body() {
    let shot =
        body("DynamicBody", r#"name="Shot" x="-500" bullet="true""#, r#"shape="Circle" radius="2""#, "");
    let door = body("DynamicBody", r#"name="Door" x="70" density="100""#, r#"width="2" height="200""#, "");
    let run = weightless(&(shot + &door), "scene.find('Shot').velocity = vector.create(9000, 0)").run(10);
    assert!(run.position("Shot").x < run.position("Door").x);
}

#[test]
fn bodies_meet_only_if_each_mask_has_the_others_layer() {
    let lands = |floor: &str, own: &str| {
        let floor = block(floor, [-50.0, 100.0, 100.0, 20.0], "", "");
        let mut run = Project::new(&format!(
            "{floor}{}{}",
            dynamic(&format!(r#"x="30" {own}"#)),
            hero(BOX, [-30.0, 0.0], own)
        ))
        .run(1);
        run.walk(0.0, 60);
        assert_eq!(run.position("Crate").y < 100.0, run.on_floor());
        run.on_floor()
    };
    assert!(lands(r#"collisionLayer="64""#, r#"collisionMask="2, 64""#));
    assert!(!lands(r#"collisionLayer="64""#, r#"collisionMask="1 63""#));
    assert!(!lands(r#"collisionMask="2""#, ""));
    assert!(!lands("", r#"collisionLayer="""#));
}

#[test]
fn scripts_give_layers_as_text_numbers_or_lists_and_they_take_hold() {
    let code = "local body = scene.find('Crate') wait(1.5)
        for _, layers in { 'all', {3, 1}, {}, 2 } do body.collisionMask = layers print(body.collisionMask) end";
    let run = with_code(&format!("{GROUND}{}", dynamic(r#"y="84""#)), code).run(130);
    assert_eq!(run.printed(), ["all", "1 3", "", "2"]);
    assert!(run.position("Crate").y > 150.0);
}

#[test]
fn friction_holds_a_crate_on_a_slope_and_restitution_bounces_it() {
    let slid = |friction| {
        let slope = body("StaticBody", r#"rotation="20""#, r#"width="900" height="20""#, "");
        Project::new(&(slope + &dynamic(&format!(r#"y="-28" rotation="20" friction="{friction}""#))))
            .run(60)
            .position("Crate")
            .x
    };
    assert!(slid(0.6) < 1.0 && slid(0.0) > 100.0);
    let mut run = Project::new(&format!(
        "{GROUND}{}",
        body("DynamicBody", r#"name="Crate" y="-10" restitution="0.8""#, BALL, "")
    ))
    .run(30);
    let highest = (0..40).map(|_| run.step(1).position("Crate").y).fold(f32::MAX, f32::min);
    assert_near(90.0 - highest, 64.0, 6.0);
}

#[test]
fn a_material_replaces_all_three_of_a_bodys_own_values() {
    let project = Project::new(&format!(
        "{GROUND}{}",
        dynamic(r#"density="9" restitution="1" material="lead.material.xml""#)
    ));
    let run = project.file("lead.material.xml", r#"<material formatVersion="13" density="2"/>"#).run(120);
    assert_near(run.number("Crate", "mass"), 0.2048, 1e-5);
    assert_eq!(run.get("Crate", "sleeping"), "true");
}

#[test]
fn an_instance_changes_only_what_it_writes_of_its_body() {
    let instances = r#"<node kind="Component" name="A" component="crate.component.xml"/>
        <node kind="Component" name="B" x="99" component="crate.component.xml" density="1" collisionMask="all"/>"#;
    let run = Project::new(instances)
        .component("crate", &dynamic(r#"density="5" collisionMask="3" friction="0.25""#))
        .run(1);
    let of = |node| ["density", "collisionMask", "friction"].map(|property| run.get(node, property));
    assert_eq!([of("A"), of("B")], [["5", "3", "0.25"], ["1", "all", "0.25"]]);
    assert_near(run.number("B", "mass"), 0.1024, 1e-5);
}

#[test]
fn a_body_moves_in_the_world_whatever_is_above_it() {
    let code = "scene.find('Crate').angularVelocity = 30";
    let inner = body("DynamicBody", r#"name="Loose" x="100" gravityScale="0""#, SQUARE, "");
    let falling = body("DynamicBody", r#"name="Crate""#, SQUARE, &inner);
    let run =
        with_code(&format!(r#"<node x="10" rotation="90" scaleX="-2" scaleY="2">{falling}</node>"#), code)
            .run(60);
    assert!(run.position("Crate").abs_diff_eq(vec2(10.0, 492.0), 0.5), "{}", run.position("Crate"));
    assert_near(run.number("Crate", "rotation"), -30.0, 0.1);
    assert!(run.position("Loose").abs_diff_eq(vec2(10.0, -200.0), 0.01), "{}", run.position("Loose"));
}

#[test]
fn moving_its_node_takes_a_sleeping_body_there() {
    let mut run = Project::new(&format!("{GROUND}{}", dynamic(r#"y="84""#))).run(90);
    run.set("Crate", "position", vec2(300.0, 0.0));
    assert!(run.step(60).position("Crate").abs_diff_eq(vec2(300.0, 84.0), 0.3));
}

#[test]
fn pause_stops_physics_and_each_scene_has_its_own() {
    let code = "wait(0.25) scene.paused = true";
    let mut run = with_code(&dynamic(""), code).run(20);
    let held = run.position("Crate");
    assert_eq!(run.step(20).position("Crate"), held);

    let mut run = with_code(&format!("{GROUND}{}", dynamic(r#"y="-500""#)), "game.pushScene('Over')")
        .settings("", r#"<scene name="Over" path="scenes/Over.scene.xml"/>"#)
        .scene("Over", "", &dynamic(""))
        .run(60);
    assert!(run.position("Crate").y > 400.0);
    run.game.world_mut().flow.request(playfield::world::SceneAction::Pop);
    assert!(run.step(1).position("Crate").y < -499.0);
}

#[test]
fn boxes_and_balls_do_not_trip_on_the_joins_between_tiles() {
    let forms = [r#"width="14" height="20""#, BALL, CAPSULE];
    for (form, speed) in forms.into_iter().flat_map(|form| [(form, 20.0), (form, 170.0), (form, 900.0)]) {
        let slider =
            body("DynamicBody", r#"name="Crate" y="90" friction="0" fixedRotation="true""#, form, "");
        let mut run = Project::new(&format!(r#"<node kind="StaticBody" name="Map"/>{slider}"#)).start();
        let map = run.node("Map");
        for chunk in 0..140 {
            let outline =
                Outline::Rect(Rect::new(vec2(16.0 * chunk as f32 - 16.0, 100.0), Vec2::splat(16.0)));
            set_pieces(&mut run.game.world_mut(), map, chunk, vec![Piece { outline, one_way: false }])
                .unwrap();
        }
        run.step(20).set("Crate", "velocity", vec2(speed, 0.0));
        for _ in 0..120 {
            let velocity = run.step(1).vector("Crate", "velocity");
            assert!(
                velocity.abs_diff_eq(vec2(speed, 0.0), 4.0),
                "{velocity} for {form} at {}",
                run.position("Crate")
            );
        }
    }
}

#[test]
fn a_pile_plays_the_same_every_time() {
    let pile: String = (0..60)
        .map(|at| {
            body(
                "DynamicBody",
                &format!(r#"x="{}" y="{}""#, at % 7 * 9, -at * 12),
                FORMS[at as usize % 4],
                "",
            )
        })
        .collect();
    let project = Project::new(&format!("{GROUND}{pile}"));
    assert_eq!(project.run(200).game.dump(), project.run(200).game.dump());
}
