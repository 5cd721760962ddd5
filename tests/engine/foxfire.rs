//! The platformer in `games/foxfire`, played as a person would play it.

use playfield::prelude::*;

use crate::support::{Run, playfield};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/games/foxfire");
const DEMO: &str = include_str!("../../games/foxfire/demo.input");
/// The ground where the fox starts, and the top of the cliff before the raft.
const MEADOW: Vec2 = vec2(72.0, 256.0);
const CLIFF: Vec2 = vec2(1240.0, 160.0);

fn start_at(place: Vec2, recording: &str) -> Run {
    let run = Run::open(FOLDER, recording);
    let fox = run.node("Fox");
    run.game.world_mut().set(fox, "position", place).unwrap();
    run
}

/// The fox's places over some steps.
fn path(run: &mut Run, steps: u32) -> Vec<Vec2> {
    (0..steps).map(|_| run.step(1).position("Fox")).collect()
}

/// How far above `ground` the fox gets over some steps.
fn rise(run: &mut Run, steps: u32, ground: f32) -> f32 {
    path(run, steps).into_iter().map(|place| ground - place.y).fold(0.0, f32::max)
}

fn count(run: &Run, component: &str) -> usize {
    run.game.world().instances(&format!("components/{component}.component.xml")).count()
}

fn hearts(run: &Run) -> usize {
    ["First", "Second", "Third"].iter().filter(|heart| run.get(heart, "animation") == "full").count()
}

fn flame(run: &Run) -> String {
    let beacon = run.game.world().tree.path(run.node("Beacon"));
    run.get(&format!("{beacon}/Sprite"), "animation")
}

#[test]
fn it_has_no_problems() {
    let output = playfield(FOLDER, &["check", "--deny-warnings", "."]);
    assert_eq!(output.status, 0, "{}", output.stderr);
}

#[test]
fn the_recording_plays_it_to_the_beacon() {
    let mut run = Run::open(FOLDER, DEMO);
    run.step(1);
    assert_eq!(["wisp", "beetle", "bramble"].map(|name| count(&run, name)), [14, 2, 1]);
    assert_eq!(flame(&run), "dark");

    let mut stood_on = Vec::new();
    for _ in 0..1560 {
        run.step(1);
        let world = run.game.world();
        if let Ok(Value::Node(floor)) = world.get(run.node("Fox"), "floorBody") {
            stood_on.push(world.tree.common(floor).name.clone());
        }
    }
    assert_eq!(run.problems(), [""; 0]);
    for floor in ["Plank1", "Plank8", "Crate", "Raft"] {
        assert!(stood_on.contains(&floor.into()), "the fox never stood on {floor}");
    }
    // The wisp on the rock is left for people to find.
    assert_eq!(["wisp", "beetle", "bramble"].map(|name| count(&run, name)), [1, 0, 0]);
    assert_eq!((run.get("Hud/Wisps", "text"), hearts(&run)), ("13 / 14".into(), 3));
    assert_eq!(flame(&run), "lit");
    assert_eq!(run.get("Banner", "text"), "The beacon is lit");
}

#[test]
fn the_sword_cuts_only_in_front_and_in_the_frames_of_its_slice() {
    let brambles_after =
        |steps, recording| count(start_at(vec2(452.0, 256.0), recording).step(steps), "bramble");
    assert_eq!(brambles_after(30, ""), 1);
    assert_eq!([12, 20].map(|steps| brambles_after(steps, "10 press attack")), [1, 0]);
    assert_eq!(brambles_after(30, "5 press left\n6 release left\n10 press attack"), 1);
}

#[test]
fn the_last_wisp_is_a_leap_from_the_top_ledge() {
    let mut run = start_at(vec2(600.0, 160.0), "5 press left\n30 press jump\n80 release left");
    assert_eq!(run.step(100).get("Hud/Wisps", "text"), "1 / 14");
}

#[test]
fn holding_jump_goes_higher_than_tapping_it() {
    let height = |recording| rise(&mut start_at(MEADOW, recording), 60, MEADOW.y);
    let (hop, jump) = (height("5 press jump\n7 release jump"), height("5 press jump"));
    assert!((10.0..20.0).contains(&hop) && (52.0..60.0).contains(&jump), "{hop} and {jump}");
}

#[test]
fn a_jump_works_just_after_running_off_a_ledge() {
    let mut run = start_at(CLIFF, "5 press right");
    run.step(5);
    let leaves = (5..60).find(|_| run.step(1).get("Fox", "onFloor") == "false").unwrap();
    let height = |late| {
        rise(
            &mut start_at(CLIFF, &format!("5 press right\n{} press jump", leaves + late)),
            leaves + 30,
            CLIFF.y,
        )
    };
    assert!(height(4) > 40.0 && height(10) < 1.0);
}

#[test]
fn a_jump_pressed_just_before_landing_is_kept() {
    let above = MEADOW - vec2(0.0, 40.0);
    let lands =
        path(&mut start_at(above, ""), 60).iter().position(|place| place.y > MEADOW.y - 0.5).unwrap() as u64;
    let height =
        |early| rise(start_at(above, &format!("{} press jump", lands - early)).step(lands + 1), 30, MEADOW.y);
    assert!(height(4) > 50.0 && height(12) < 1.0);
}

#[test]
fn a_beetle_costs_a_heart() {
    let mut run = start_at(vec2(360.0, 256.0), "");
    assert_eq!((hearts(run.step(90)), count(&run, "beetle")), (2, 2));
}

#[test]
fn water_costs_a_heart_and_leads_back_to_the_last_lantern() {
    let mut run = start_at(vec2(1200.0, 160.0), "0 press right\n25 release right");
    let fox = run.step(30).node("Fox");
    run.game.world_mut().set(fox, "position", vec2(1340.0, 180.0)).unwrap();
    assert_eq!(hearts(run.step(90)), 2);
    assert_eq!(run.position("Fox").round(), vec2(1224.0, 160.0));
}

#[test]
fn jumping_up_the_side_of_a_crate_leaves_it_where_it_is() {
    let mut run = start_at(vec2(1070.0, 224.0), "0 press right\n120 press jump\n134 release jump");
    // It was pushed against the cliff, and the fox is on top.
    assert_eq!(run.step(200).position("Fox").round(), vec2(1163.0, 204.0));
}
