//! Animators, tweens, state machines and skeletons.

mod animator_mistakes;
mod animators;
mod conditions;
mod ik;
mod meshes;
mod other_kinds;
mod state_machines;
mod time;
mod tweens;

use playfield::prelude::*;

use crate::support::{Project, Run};

/// A project whose node `Top`, on line 2, holds `nodes` from line 3 on, and has the script `Main`.
fn scripted(nodes: &str, code: &str) -> Project {
    Project::new(&format!("<node name=\"Top\"><script name=\"Main\"/>\n{nodes}</node>")).script("Main", code)
}

/// [`scripted`], with code that runs in `ready`.
fn when_ready(nodes: &str, code: &str) -> Project {
    scripted(nodes, &format!("function S:ready() {code} end"))
}

#[track_caller]
fn number(run: &Run, node: &str, property: &str) -> f32 {
    run.get(node, property).parse().unwrap()
}

#[track_caller]
fn assert_near(found: Vec2, wanted: Vec2, within: f32) {
    assert!(found.distance(wanted) <= within, "{found} is not within {within} of {wanted}");
}

/// Expects each problem to hold its text.
#[track_caller]
fn assert_problems(found: &[String], wanted: &[&str]) {
    let fit = found.len() == wanted.len() && found.iter().zip(wanted).all(|(line, part)| line.contains(part));
    assert!(fit, "found {found:#?}\nwanted {wanted:#?}");
}
