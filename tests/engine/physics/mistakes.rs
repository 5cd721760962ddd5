use proptest::prelude::*;

use super::*;
use crate::support::playfield;

/// The problems of a scene, in which a crate must still come to rest on the ground.
#[track_caller]
fn played_through(project: impl FnOnce(&str) -> Project) -> Vec<String> {
    let mut run =
        project(&format!("{GROUND}{}", body("DynamicBody", r#"name="Crate" x="500""#, BOX, ""))).start();
    assert_near(run.step(90).position("Crate").y, 90.0, 0.3);
    run.problems()
}

#[test]
fn a_shape_with_no_area_is_named_and_left_out() {
    let many = (0..5000).map(|at| format!("{at},{}", at % 2)).collect::<Vec<_>>().join(" ");
    for (shape, why) in [
        (r#"shape="Polygon" points="0,0 9,9 9,9""#, "its polygon needs 3 different points, and has 2"),
        (r#"shape="Polygon" points="0,0 5,5 9,9 2,2""#, "the points of its polygon lie on one line"),
        (
            r#"shape="Polygon" points="0,0 9,9 9,0 0,9""#,
            "its polygon crosses itself, in the side that starts at 0,0",
        ),
        (r#"shape="Polygon" points="0,0 9,9 9,0 4""#, "its last point has an x and no y"),
        (
            &format!(r#"shape="Polygon" points="{many}""#),
            "its polygon has 5000 points, past the limit of 4096",
        ),
        (r#"shape="Segment""#, "its line needs 2 different points, and has 0"),
        (r#"shape="Capsule" radius="0""#, "its circle has no area"),
        (r#"width="0""#, "its rectangle has no area"),
    ] {
        let rock = body("DynamicBody", r#"name="Rock""#, &format!(r#"name="Form" {shape}"#), "");
        let problem =
            format!(r#"Main.scene.xml:2 bad-value: the CollisionShape "Rock/Form" is left out: {why}"#);
        assert_eq!(Project::new(&rock).check(), [problem.as_str()]);
        assert_eq!(played_through(|rest| Project::new(&format!("{rock}{rest}"))), [problem]);
    }
}

#[test]
fn nan_from_a_script_stops_that_script_and_names_its_node() {
    for code in [
        "self.node.velocity = vector.create(0/0, 0)",
        "self.node:applyImpulse(vector.one / 0)",
        "self.node.x = 0/0",
    ] {
        let rock = body("DynamicBody", r#"name="Rock""#, BOX, r#"<script name="Bad"/>"#);
        let problems = played_through(|rest| {
            Project::new(&format!("{rock}{rest}")).script("Bad", &format!("function S:update() {code} end"))
        });
        assert!(
            problems.len() == 1
                && problems[0].starts_with("Bad.luau:1 script-error")
                && problems[0].contains(r#""Rock""#),
            "{problems:?}"
        );
    }
}

#[test]
fn nan_from_rust_takes_a_body_out_of_play_until_it_is_put_back() {
    let mut run = Project::new(&format!(
        "{GROUND}{}{}",
        body("DynamicBody", r#"name="Rock" x="50""#, BOX, ""),
        hero(BOX, [0.0, 0.0], "")
    ))
    .run(1);
    let (rock, hero) = (run.node("Rock"), run.node("Hero"));
    assert!(
        DynamicBody::apply_torque(&mut run.game.world_mut(), rock, f32::NAN)
            .unwrap_err()
            .to_string()
            .contains("Rock")
    );
    run.game.world_mut().node_mut::<CharacterMover>(hero).unwrap().state.velocity = Vec2::NAN;
    assert!(
        CharacterMover::slide(&mut run.game.world_mut(), hero, 0.1).unwrap_err().to_string().contains("Hero")
    );

    run.game.world_mut().tree.transform_mut(rock).position.x = f32::NAN;
    assert_eq!(
        run.step(5).problems(),
        [
            r#"Main.scene.xml:2 bad-value: the DynamicBody "Rock" has a place or an angle that is not a number; it meets nothing"#
        ]
    );
    run.set("Rock", "position", vec2(50.0, 0.0));
    assert_near(run.step(90).position("Rock").y, 90.0, 0.3);
}

#[test]
fn what_falls_for_ever_is_no_problem() {
    let mut run =
        Project::new(&(body("DynamicBody", r#"name="Rock" x="50""#, BOX, "") + &hero(BOX, [0.0, 0.0], "")))
            .settings(r#"pixelsPerMeter="1""#, "")
            .run(1);
    run.walk(0.0, 4000);
    assert!(run.position("Rock").is_finite() && run.feet().y > 19_000.0);
    assert_eq!(run.problems(), [""; 0]);
}

#[test]
fn a_joint_that_cannot_be_made_says_why() {
    for (attributes, why) in [
        (
            r#"bodyB="Crates""#,
            r#"unknown-node: the Joint "Pin" joins nothing: there is no body "Crates"; did you mean "Crate"?"#,
        ),
        ("", r#"bad-value: the Joint "Pin" needs a bodyB; it joins nothing"#),
        (
            r#"bodyA="Crate" bodyB="/Crate""#,
            r#"bad-value: the Joint "Pin" has the same body at both ends; it joins nothing"#,
        ),
    ] {
        let project =
            |rest: &str| Project::new(&format!(r#"<node kind="Joint" name="Pin" {attributes}/>{rest}"#));
        assert_eq!(played_through(project), [format!("Main.scene.xml:2 {why}")]);
    }
}

#[test]
fn bad_layers_and_a_mover_without_a_shape_are_explained() {
    assert_eq!(
        Project::new(r#"<node kind="Area" collisionLayer="0 65"/>"#).check(),
        [
            r#"Main.scene.xml:2 bad-value: collisionLayer must be "all" or layer numbers from 1 to 64, not "0 65"; using the default, 1"#
        ]
    );
    let mut run = Project::new(r#"<node kind="CharacterMover" name="Hero"/>"#).run(1);
    run.walk(50.0, 5);
    assert_eq!(run.position("Hero"), Vec2::ZERO);
    assert_eq!(
        run.problems(),
        [
            r#"Main.scene.xml:2 bad-value: the CharacterMover "Hero" cannot move without a CollisionShape under it"#
        ]
    );
}

#[test]
fn a_material_is_checked_and_inspected_and_a_missing_one_leaves_the_bodys_own() {
    let project =
        Project::new(&body("DynamicBody", r#"name="Rock" density="3" material="gone.material.xml""#, "", ""))
            .file("ice.material.xml", r#"<material formatVersion="13" friction="0" restitution="2"/>"#);
    let problems = project.check();
    assert_eq!(problems[0], "ice.material.xml:1 bad-value: restitution must be at most 1, not 2; using 1");
    assert!(problems.len() == 2 && problems[1].starts_with("Main.scene.xml:2 missing-file"), "{problems:?}");
    assert_near(project.start().step(1).number("Rock", "mass"), 0.3072, 1e-5);
    assert!(
        playfield(project.on_disk(), &["inspect", "ice.material.xml"]).stdout.contains(r#""friction": "0""#)
    );
}

fn wild() -> impl Strategy<Value = f32> {
    prop_oneof![4 => -60.0..60.0_f32, 1 => prop::sample::select(vec![0.0, 1e-30, 1e-3, 0.02, 1e4, 3e6, -1e12, 3e38, -3e38])]
}

proptest! {
    #![proptest_config(crate::support::seeded(40))]

    #[test]
    fn no_number_in_any_property_breaks_the_simulation(
        scale in prop::sample::select(vec![1, 16, 100, 1000]),
        kinds in prop::array::uniform5(0..5_usize),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), wild(), wild()), 60),
    ) {
        let (joints, forms) = (["Revolute", "Distance", "Prismatic", "Weld", "Wheel"], [BOX, CAPSULE, BALL, GEM, r#"shape="Segment" points="0,0 9,9""#]);
        let linked = |index: usize| {
            let joint = format!(r#"<node kind="Joint" joint="{}" bodyB="B{}"/><node kind="RayCast"/>"#, joints[kinds[index]], (index + 1) % 5);
            let kind = ["DynamicBody", "DynamicBody", "StaticBody", "CharacterMover", "Area"][(index + kinds[0]) % 5];
            body(kind, &format!(r#"name="B{index}" x="{}" y="80""#, index * 15), forms[kinds[index]], &joint)
        };
        let nodes = (0..5).map(linked).collect::<String>() + GROUND + &hero(BOX, [20.0, 60.0], "");
        let mut run = Project::new(&nodes).settings(&format!(r#"pixelsPerMeter="{scale}" physicsDebug="true""#), "").run(1);
        let nodes: Vec<_> = run.game.world().nodes().collect();
        for (node, property, x, y) in changes {
            let (node, mut world) = (*node.get(&nodes), run.game.world_mut());
            let name = property.get(world.kind_of(node).properties()).prop.name.clone();
            for value in [x.into(), vec2(x, y).into(), (x > 0.0).into(), vec![x, y, y, 0.0, 9.0, x].into()] as [Value; 4] {
                _ = (name != "name").then(|| world.set(node, &name, value));
            }
            _ = DynamicBody::apply_impulse(&mut world, node, vec2(x, y), Some(vec2(y, x)));
            _ = CharacterMover::slide(&mut world, node, y);
            physics::cast_ray(&mut world, vec2(x, y), vec2(y, x), physics::Layers::ALL, None);
            _ = physics::cast_shape(&mut world, node, vec2(x, y), physics::Layers::ALL);
            drop(world);
            run.walk(x, 2);
        }
        for node in nodes {
            let velocity = DynamicBody::velocity(&run.game.world(), node);
            prop_assert!(velocity.is_finite() && run.game.world().tree.transform(node).position.is_finite());
        }
    }
}

#[test]
fn points_without_a_shape_are_reported() {
    let project = Project::new(&body("StaticBody", "", r#"points="0,0 9,0 0,9""#, ""));
    assert_eq!(project.check(), ["Main.scene.xml:2 bad-value: a Rectangle has no points; ignoring them"]);
}
