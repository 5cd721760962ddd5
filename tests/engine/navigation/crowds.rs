//! Agents among others.

use super::*;

/// Agents called `A0`, `A1` and so on, at these places.
fn crowd(ground: &str, attributes: &str, places: &[Vec2]) -> Run {
    let agent = |(index, Vec2 { x, y }): (usize, &Vec2)| {
        format!(r#"<node kind="NavAgent" name="A{index}" x="{x}" y="{y}" {attributes}/>"#)
    };
    Project::new(&(ground.to_owned() + &String::from_iter(places.iter().enumerate().map(agent)))).run(1)
}

fn agents(run: &Run) -> Vec<String> {
    run.paths().into_iter().filter(|path| path.starts_with('A')).collect()
}

/// Steps until all are idle, checking that none is ever in a wall. Gives the nearest that the first two came.
#[track_caller]
fn settle(run: &mut Run, most_steps: u32) -> f32 {
    let (agents, mut nearest) = (agents(run), f32::MAX);
    for _ in 0..most_steps {
        run.step(1);
        assert!(agents.iter().all(|agent| is_open(run, run.position(agent))));
        nearest = nearest.min(run.position("A0").distance(run.position("A1")));
        if agents.iter().all(|agent| run.get(agent, "moving") == "false") {
            return nearest;
        }
    }
    panic!("some are still moving");
}

/// Has two agents change places, and gives the nearest that they came.
#[track_caller]
fn swap(ground: &str, attributes: &str, most_steps: u32) -> f32 {
    let places = [vec2(25.0, 105.0), vec2(175.0, 105.0)];
    let mut run = crowd(ground, attributes, &places);
    assert!(send(&run, "A0", places[1]) && send(&run, "A1", places[0]));
    let nearest = settle(&mut run, most_steps);
    assert!(run.position("A0").distance(places[1]) <= 4.0 && run.position("A1").distance(places[0]) <= 4.0);
    nearest
}

#[test]
fn two_that_meet_head_on_step_aside_unless_they_need_no_room() {
    assert!(swap(YARD, "", 150) > 15.0);
    assert!(swap(YARD, r#"avoidRadius="0""#, 150) < 2.0);
}

#[test]
fn in_a_narrow_passage_they_squeeze_by_rather_than_stick_or_go_through_a_wall() {
    swap(&[YARD.into(), wall("North", [0, 0, 200, 100]), wall("South", [0, 110, 200, 90])].concat(), "", 300);
}

#[test]
fn an_idle_agent_is_walked_round_and_never_moved() {
    let mut run = crowd(YARD, "", &[vec2(25.0, 105.0), vec2(100.0, 105.0)]);
    send(&run, "A0", vec2(175.0, 105.0));
    assert!(settle(&mut run, 160) > 15.0);
    assert_eq!(run.position("A1"), vec2(100.0, 105.0));
}

#[test]
fn a_heap_sent_to_one_place_gets_round_a_wall_and_gathers_there() {
    let (mut run, goal) =
        (crowd(&divided(), r#"avoidRadius="5""#, &[vec2(45.0, 45.0); 30]), vec2(155.0, 55.0));
    assert!(agents(&run).iter().all(|agent| send(&run, agent, goal)));
    settle(&mut run, 600);
    let places = Vec::from_iter(agents(&run).iter().map(|agent| run.position(agent)));
    assert!(places.iter().all(|place| place.x > 110.0 && place.distance(goal) < 90.0), "{places:?}");
    let is_alone = |place: &&Vec2| places.iter().filter(|other| other.distance(**place) < 4.0).count() == 1;
    assert!(places.iter().filter(is_alone).count() >= 27, "{places:?}");
}

#[test]
fn those_that_come_in_single_file_gather_round_the_goal_rather_than_queue() {
    let file = Vec::from_iter((0..16).map(|place| vec2(5.0 + 8.0 * place as f32, 105.0)));
    let (mut run, goal) = (crowd(YARD, r#"avoidRadius="4""#, &file), vec2(160.0, 105.0));
    assert!(agents(&run).iter().all(|agent| send(&run, agent, goal)));
    settle(&mut run, 400);
    let furthest = agents(&run).iter().map(|agent| run.position(agent).distance(goal)).fold(0.0, f32::max);
    assert!(furthest < 40.0, "{furthest}");
}

#[test]
fn agents_reach_targets_that_are_closer_together_than_they_like() {
    let mut run = crowd(YARD, "", &[vec2(25.0, 25.0), vec2(25.0, 175.0), vec2(25.0, 100.0)]);
    let targets = [vec2(150.0, 84.0), vec2(150.0, 116.0), vec2(150.0, 100.0)];
    assert!(agents(&run).iter().zip(targets).all(|(agent, target)| send(&run, agent, target)));
    settle(&mut run, 200);
    assert!(
        agents(&run).iter().zip(targets).all(|(agent, target)| run.position(agent).distance(target) <= 4.0)
    );
}

#[test]
fn when_a_step_has_searched_enough_the_rest_take_turns_and_all_get_paths() {
    let comb = (1..40).map(|tooth| wall("Tooth", [tooth * 100, tooth % 2 * 100, 20, 3900]));
    let ground = YARD.replace("200", "4000") + &String::from_iter(comb);
    let mut run = crowd(&ground, r#"avoidRadius="0""#, &[vec2(25.0, 25.0); 40]);
    assert!(agents(&run).iter().all(|agent| send(&run, agent, vec2(3975.0, 25.0))));
    assert_eq!(
        [run.get("A0", "planning"), run.get("A39", "planning"), run.get("A39", "moving")],
        ["false", "true", "true"]
    );
    run.step(12);
    assert!(
        agents(&run).iter().all(|agent| run.get(agent, "distanceLeft").parse::<f32>().unwrap() > 140_000.0)
    );
}
