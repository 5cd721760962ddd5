//! NavRegion and NavAgent nodes.

mod agents;
mod crowds;
mod paths;

use playfield::nodes::{NavAgent, NavRegion};
use playfield::prelude::*;

use crate::support::{Project, Run};

/// 20 x 20 cells of 10 pixels, in which walls block only the cells that they cover.
const YARD: &str =
    r#"<node kind="NavRegion" name="Yard" width="200" height="200" cellSize="10" agentRadius="4"/>"#;

/// A StaticBody that covers a box: left, top, width and height.
fn wall(name: &str, [left, top, width, height]: [i32; 4]) -> String {
    let (x, y) = (left + width / 2, top + height / 2);
    format!(
        r#"<node kind="StaticBody" name="{name}" x="{x}" y="{y}"><node kind="CollisionShape" width="{width}" height="{height}"/></node>"#
    )
}

/// The yard with a wall down its middle, which leaves a gap at the bottom.
fn divided() -> String {
    YARD.to_owned() + &wall("Wall", [90, 0, 20, 150])
}

pub fn path(run: &Run, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
    let region = run.node("Yard");
    NavRegion::find_path(&mut run.game.world_mut(), region, from, to).unwrap()
}

fn length(from: Vec2, path: &[Vec2]) -> f32 {
    path.iter().fold((from, 0.0), |(from, sum), &to| (to, sum + from.distance(to))).1
}

fn is_open(run: &Run, point: Vec2) -> bool {
    let region = run.node("Yard");
    NavRegion::is_clear(&mut run.game.world_mut(), region, point, point).unwrap()
}

fn send(run: &Run, agent: &str, target: Vec2) -> bool {
    let agent = run.node(agent);
    NavAgent::set_target(&mut run.game.world_mut(), agent, target).unwrap()
}
