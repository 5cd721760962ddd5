//! The gallery's scenes of things that move, each played for some seconds.

use playfield::prelude::*;

use super::{assert_near, number};
use crate::support::Run;

const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/gallery");

/// Plays a scene with a recording's input while `look` checks it, and expects no problems.
#[track_caller]
fn play(scene: &str, recording: &str, look: impl FnOnce(&mut Run)) {
    let (mut run, mut options) = (Run::open(GALLERY, recording), Options::default());
    options.scene = Some(scene.into());
    run.game = Game::open(GALLERY, options).unwrap();
    look(&mut run);
    assert_eq!(run.problems(), [""; 0]);
}

fn count(run: &Run, group: &str) -> usize {
    run.game.world().group(group).count()
}

#[test]
fn the_fox_calls_at_the_mill_and_is_paid_in_tweened_coins() {
    play("Animator", "", |run| {
        assert_eq!(run.step(61).get("Fox", "animation"), "run");
        assert_eq!([number(run, "Sails", "rotation"), number(run, "Timeline", "value")], [30.0, 1.0]);
        assert!(number(run.step(130), "Door", "scaleX") < 0.3 && count(run, "coins") > 0);
        assert_eq!(number(run, "Miller", "shader.amount"), 0.0);
        assert_eq!(count(run.step(200), "coins"), 0);
    });
    play("Animator", "30 press use", |run| {
        assert_eq!(number(run.step(91), "Sails", "rotation"), 15.0 + 30.0 / 4.0);
    });
}

#[test]
fn the_fox_goes_through_every_state_and_the_graph_shows_which() {
    play("StateMachine", "", |run| {
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..600 {
            let state = run.step(1).get("Brain", "state");
            assert_eq!(run.get("Fox", "animation"), state);
            assert_eq!(run.get(&format!("Graph/{state}"), "lineColor"), "#ffd27a");
            seen.insert(state);
        }
        assert_eq!(Vec::from_iter(seen), ["attack", "fall", "hurt", "idle", "jump", "run"]);
    });
    play("StateMachine", "5 press up\n6 release up", |run| {
        assert_eq!([10, 25, 60].map(|steps| run.step(steps).get("Brain", "state")), ["jump", "fall", "idle"]);
    });
}

#[test]
fn the_octopus_and_the_crab_reach_for_the_fish() {
    play("Skeleton", "5 mouse 820 430", |run| {
        assert_near(run.step(120).position("Fish"), vec2(820.0, 430.0), 1.0);
        assert!(number(run, "TentacleReach", "distance") < 2.0 && number(run, "LeftReach", "distance") < 0.1);
        let kelp_tip = |run: &Run| {
            playfield::nodes::SkinnedMesh::vertex(&run.game.world(), run.node("Reef/Kelp1/Skin"), 24)
        };
        let before = kelp_tip(run).unwrap();
        assert!(kelp_tip(run.step(40)).unwrap().distance(before) > 2.0);
    });
}

#[test]
fn every_emitter_has_particles_and_a_click_lets_off_a_firework() {
    play("Particles", "20 mouse 300 200\n20 button Left down", |run| {
        assert_eq!([20, 1].map(|steps| number(run.step(steps), "Stars", "aliveCount")), [0.0, 140.0]);
        assert_eq!(run.position("Stars"), vec2(300.0, 200.0));
        run.step(160);
        for emitter in ["Flames", "Smoke", "Embers", "Spray", "Rain", "Leaves", "Bubbles", "Stars"] {
            assert!(number(run, emitter, "aliveCount") > 0.0, "{emitter}");
        }
    });
}

#[test]
fn the_kite_follows_the_mouse_on_its_string_and_comets_leave_trails() {
    play("Lines", "5 mouse 500 220", |run| {
        assert_near(run.step(180).position("Kite"), vec2(500.0, 220.0), 30.0);
        let string = run.node("String");
        let end = run.game.world_mut().call(string, "getPoint", vec![Value::Number(16.0)]).unwrap();
        let Value::Vector(end) = end else { panic!("{end}") };
        assert_near(end, run.position("Kite"), 0.5);
        assert!(number(run, "Comet1/Tail", "pointCount") > 10.0);
    });
}

#[test]
fn the_mice_find_the_cheese_through_the_hedges_whichever_gate_is_open() {
    for gates in ["", "60 press use"] {
        play("Navigation", &format!("2 mouse 1130 260\n2 button Left down\n{gates}"), |run| {
            run.step(900);
            let world = run.game.world();
            let is_there =
                |mouse: &NodeId| world.tree.world_position(*mouse).distance(vec2(1130.0, 260.0)) < 240.0;
            assert_eq!(world.group("mice").filter(is_there).count(), 24);
        });
    }
}
