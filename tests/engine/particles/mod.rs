//! ParticleEmitter nodes.

mod control;
mod drawing;
mod mistakes;
mod motion;

use playfield::nodes::{Particle, ParticleEmitter};
use playfield::prelude::*;

use crate::support::{Project, Run};

/// One white particle that stays where it is born, unless later settings say otherwise.
const STILL: &str =
    r#"<particles amount="1" lifetime="10" velocity="0" gravityVelocity="0" useColorRamp="false"/>"#;

/// The emitter `E`, on one line.
fn emitter(attributes: &str, settings: &str, inside: &str) -> String {
    format!(
        r#"<node kind="ParticleEmitter" name="E" {attributes}>{STILL}<particles {settings}/>{inside}</node>"#
    )
}

fn project(attributes: &str, settings: &str) -> Project {
    Project::new(&emitter(attributes, settings, ""))
}

/// The same, with the emitter as `e` in code that may wait.
fn scripted(settings: &str, code: &str) -> Project {
    let inside = r#"<script name="Test"/><listener event="onFinished" handler="done"/>"#;
    let done = "function S:done() print('finished', game.step) end";
    Project::new(&emitter("", settings, inside))
        .script("Test", &format!("{done} function S:ready() local e = self.node {code} end"))
}

fn particles(run: &Run) -> Vec<Particle> {
    let world = run.game.world();
    let (emitter, state) = world.node::<ParticleEmitter>(run.node("E")).unwrap();
    emitter.particles(state).collect()
}

fn set(run: &Run, property: &str, value: impl Into<Value>) {
    let node = run.node("E");
    run.game.world_mut().set(node, property, value).unwrap();
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.abs_diff_eq(expected, 0.02), "{found} is not {expected}");
}
