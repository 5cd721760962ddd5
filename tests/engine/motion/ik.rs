use playfield::prelude::*;

use super::{assert_near, assert_problems, number, scripted};
use crate::support::{Project, Run};

/// Bones `B0`, `B1` and so on under `Rig`, end to end along x, and a chain of them all that seeks `Goal`.
fn arm(rig: &str, lengths: &[f32], chain: &str, goal: Vec2) -> String {
    let starts = std::iter::once(&0.0).chain(lengths);
    let bone = |(index, (length, x))| {
        format!(r#"<node kind="Bone2D" name="B{index}" x="{x}" boneLength="{length}">"#)
    };
    let bones: String = lengths.iter().zip(starts).enumerate().map(bone).collect();
    let (count, last, ends) = (lengths.len(), lengths.len() - 1, "</node>".repeat(lengths.len()));
    format!(
        r#"<node kind="IKChain" name="IK" ikTip="B{last}" ikTarget="/Goal" ikLength="{count}" {chain}/>
        <node kind="Skeleton2D" name="Rig" {rig}>{bones}{ends}</node><node name="Goal" x="{}" y="{}"/>"#,
        goal.x, goal.y
    )
}

fn solved(rig: &str, lengths: &[f32], chain: &str, goal: Vec2) -> Run {
    Project::new(&arm(rig, lengths, chain, goal)).run(1)
}

fn tip(run: &Run, bone: &str) -> Vec2 {
    let Ok(Value::Vector(tip)) = run.game.world().get(run.node(bone), "tipPosition") else { panic!() };
    tip
}

#[test]
fn two_bones_meet_the_goal_with_the_elbow_on_the_chosen_side() {
    for (bend, elbow) in [("", vec2(18.0, -24.0)), (r#"ikBend="negative""#, vec2(18.0, 24.0))] {
        let run = solved("", &[30.0, 40.0], bend, vec2(50.0, 0.0));
        assert_near(run.position("B1"), elbow, 1e-3);
        assert_near(tip(&run, "B1"), vec2(50.0, 0.0), 1e-3);
        assert!((number(&run, "B1", "rotation").abs() - 90.0).abs() < 1e-3);
    }
}

#[test]
fn two_bones_reach_under_any_parent() {
    let rigs =
        [r#"x="9" y="-4" rotation="130""#, r#"scaleX="-1""#, r#"scaleX="2" scaleY="-0.9" rotation="-20""#];
    for (rig, turn) in rigs.into_iter().flat_map(|rig| (0..8).map(move |turn| (rig, turn))) {
        let goal = Vec2::from_angle(turn as f32 * 0.8) * 45.0;
        let run = solved(rig, &[30.0, 40.0], "", goal);
        assert_near(tip(&run, "B1"), goal, 1e-2);
        assert!(["B0", "B1"].iter().all(|bone| number(&run, bone, "rotation").abs() <= 180.0));
    }
    let mirrored = solved(r#"scaleX="-1""#, &[30.0, 40.0], "", vec2(-50.0, 0.0));
    assert_near(mirrored.position("B1"), vec2(-18.0, -24.0), 1e-3);
}

#[test]
fn bones_that_are_offset_mirrored_or_stretched_still_reach() {
    for (from, to) in [
        (r#"x="30""#, r#"x="25" y="9""#),
        (r#""B0""#, r#""B0" scaleY="-1""#),
        (r#""B0""#, r#""B0" scaleX="1.3""#),
    ] {
        let run = Project::new(&arm("", &[30.0, 40.0], "", vec2(20.0, 45.0)).replace(from, to)).run(1);
        assert_near(tip(&run, "B1"), vec2(20.0, 45.0), 0.5);
    }
}

#[test]
fn a_goal_out_of_reach_is_stretched_for_and_one_too_near_is_folded_for() {
    let far = solved("", &[30.0, 40.0], "", vec2(0.0, 200.0));
    assert_near(tip(&far, "B1"), vec2(0.0, 70.0), 1e-2);
    assert!((number(&far, "IK", "distance") - 130.0).abs() < 1e-2);
    assert_near(tip(&solved("", &[40.0, 30.0], "", vec2(0.0, 2.0)), "B1"), vec2(0.0, 10.0), 1e-2);
    assert_near(tip(&solved("", &[20.0; 4], "", vec2(0.0, 300.0)), "B3"), vec2(0.0, 80.0), 0.5);
}

#[test]
fn one_bone_points_and_a_long_chain_arrives_even_along_its_own_line() {
    assert_near(tip(&solved("", &[10.0], "", vec2(-30.0, 40.0)), "B0"), vec2(-6.0, 8.0), 1e-3);
    for goal in [vec2(30.0, 50.0), vec2(-60.0, -20.0), vec2(90.0, 0.0), vec2(55.0, 0.0)] {
        assert_near(tip(&solved("", &[20.0; 5], "", goal), "B4"), goal, 0.5);
    }
}

#[test]
fn a_long_chain_arrives_in_one_step_anywhere_within_its_reach() {
    for (bones, rig) in [(3, ""), (6, r#"scaleX="-1""#), (12, r#"rotation="70""#)] {
        for turn in 0..40 {
            let goal = Vec2::from_angle(2.4 * turn as f32) * 20.0 * bones as f32 * (turn + 1) as f32 / 40.5;
            assert_near(
                tip(&solved(rig, &vec![20.0; bones], "", goal), &format!("B{}", bones - 1)),
                goal,
                0.51,
            );
        }
    }
}

#[test]
fn a_long_chain_shares_its_bend_among_its_joints() {
    let run = solved("", &[20.0; 6], "", vec2(50.0, -70.0));
    let turns = [1, 2, 3, 4, 5].map(|bone| number(&run, &format!("B{bone}"), "rotation"));
    assert_near(tip(&run, "B5"), vec2(50.0, -70.0), 0.5);
    assert!(turns.iter().all(|turn| (-60.0..0.0).contains(turn)), "{turns:?}");
}

#[test]
fn it_acts_after_tweens_and_only_while_enabled() {
    let nodes = arm("", &[30.0, 40.0], "", vec2(50.0, 0.0)) + r#"<node><script name="Main"/></node>"#;
    let code = r#"function S:ready()
      tween(scene.find("B0")):to({ rotation = 90 }, 2) tween(scene.find("Goal")):to({ y = 30 }, 1):wait()
      scene.find("IK").ikEnabled = false end"#;
    let mut run = Project::new(&nodes).script("Main", code).run(30);
    assert_near(tip(&run, "B1"), vec2(50.0, 15.0), 1e-3);
    assert_eq!([run.step(90).get("B0", "rotation"), run.get("IK", "distance")], ["90", ""]);
}

#[test]
fn it_stops_at_a_parent_that_is_no_bone() {
    let run = Project::new(
        &arm("", &[30.0, 40.0], "", vec2(0.0, 50.0)).replace(r#"ikLength="2""#, r#"ikLength="4000000000""#),
    )
    .run(1);
    assert_near(tip(&run, "B1"), vec2(0.0, 50.0), 1e-3);
    assert_eq!(run.get("Rig", "rotation"), "0");
}

#[test]
fn chains_of_nothing_leave_finite_angles() {
    for (rig, lengths, goal) in [
        (r#"scaleX="0""#, [9.0; 2], Vec2::ONE),
        ("", [0.0; 2], Vec2::ZERO),
        ("", [3e38; 2], Vec2::splat(-3e38)),
    ] {
        let run = solved(rig, &lengths, "", goal);
        assert!(number(&run, "B0", "rotation").is_finite() && number(&run, "B1", "rotation").is_finite());
    }
}

#[test]
fn check_finds_a_tip_that_is_missing_or_no_bone() {
    let nodes = r#"<node kind="IKChain" ikTip="../Hand" ikTarget=".."/>
      <node kind="IKChain" ikTip=".." ikTarget="Later"/>
      <node kind="IKChain" ikBend="Negative" ikEnabled="false"/>"#;
    let wanted = [
        ":3 unknown-node",
        r#":4 bad-value: ikTip must be a Bone2D, and "Top" is a Node2D"#,
        r#"did you mean "negative"?"#,
    ];
    assert_problems(&scripted(nodes, "").check(), &wanted);
}
