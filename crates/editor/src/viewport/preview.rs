//! Animations and particles that run in place. Only how nodes look is stepped, never where they are.

use playfield_nodes::ParticleEmitter;
use playfield_schema::NodeId;
use playfield_world::{STEP_SECONDS, World};
use rustc_hash::FxHashSet;

use super::kinds;
use super::moment::Moment;
use super::survey::branch;
use crate::model::{Row, Workspace};

/// After a stall, no more steps than this are made up for.
const MOST_STEPS: f64 = 4.0;

#[derive(Default)]
pub struct Preview {
    runners: Vec<Runner>,
    /// The workspace's revision, the selection and the toggle that they were chosen for.
    basis: Option<(u64, u64, bool)>,
    /// Some node is no longer previewed, and still looks as the preview left it.
    has_leftovers: bool,
    /// The time that the steps have reached.
    time: f64,
}

struct Runner {
    node: NodeId,
    /// For an emitter: it has been started, and its births have not ended.
    is_emitting: bool,
}

impl Preview {
    pub fn run(&mut self, context: &egui::Context, workspace: &mut Workspace, runs_all: bool) {
        self.choose(workspace, runs_all);
        // Building the stage again would end a drag.
        let (now, is_pressing) =
            context.input(|input| (input.time, input.pointer.any_down() || input.pointer.any_released()));
        if self.has_leftovers && !is_pressing && !workspace.is_in_gesture() {
            workspace.refresh();
            self.choose(workspace, runs_all);
        }
        if self.runners.is_empty() && !runs_all {
            return self.time = now;
        }
        self.time = self.time.max(now - MOST_STEPS * STEP_SECONDS);
        let steps = ((now - self.time) / STEP_SECONDS).round() as u32;
        self.time += f64::from(steps) * STEP_SECONDS;
        if steps > 0 {
            workspace.stage_mut().preview(|world, _| {
                for _ in 0..steps {
                    self.runners.iter_mut().for_each(|runner| runner.step(world));
                    world.steps += 1;
                }
            });
        }
        context.request_repaint();
    }

    fn choose(&mut self, workspace: &Workspace, runs_all: bool) {
        let basis = (workspace.revision(), Moment::of(workspace).selection, runs_all);
        let before = self.basis.replace(basis);
        if before == Some(basis) {
            return;
        }
        let (stage, world) = (workspace.stage(), workspace.world());
        let selected = FxHashSet::from_iter(workspace.selection());
        let rows = match runs_all {
            true => Vec::from_iter(stage.outline().rows()),
            false => stage
                .outline()
                .outermost(workspace.selection())
                .into_iter()
                .flat_map(|top| branch(stage, top))
                .collect(),
        };
        // An emitter that waits for a script to start it runs only while it is selected itself.
        let waits =
            |row: &Row| world.node::<ParticleEmitter>(row.node).is_some_and(|(props, _)| !props.emitting);
        let runs = |row: &&Row| {
            world.tree.is_alive(row.node)
                && kinds::is_animated(world, row.node)
                && (!waits(row) || selected.contains(&row.key))
        };
        let nodes = Vec::from_iter(rows.into_iter().filter(runs).map(|row| row.node));
        let kept = FxHashSet::from_iter(&nodes);
        let has_stopped_any = self.runners.iter().any(|runner| !kept.contains(&runner.node));
        let is_same_stage = before.is_some_and(|(revision, ..)| revision == workspace.revision());
        self.has_leftovers = is_same_stage && (self.has_leftovers || has_stopped_any);
        self.runners = nodes.into_iter().map(|node| Runner { node, is_emitting: false }).collect();
    }
}

impl Runner {
    /// An emitter starts again whenever it is spent, and its `emitting` stays as the file has it.
    fn step(&mut self, world: &mut World) {
        if !world.tree.is_alive(self.node) {
            return;
        }
        let Some(in_file) = world.node::<ParticleEmitter>(self.node).map(|(props, _)| props.emitting) else {
            return world.update_node(self.node);
        };
        if let Ok(mut emitter) = world.node_mut::<ParticleEmitter>(self.node) {
            if !self.is_emitting && emitter.state.alive_count() == 0 {
                ParticleEmitter::start(&mut emitter);
                self.is_emitting = true;
            }
            emitter.props.emitting = self.is_emitting;
        }
        world.update_node(self.node);
        if let Ok(emitter) = world.node_mut::<ParticleEmitter>(self.node) {
            self.is_emitting = std::mem::replace(&mut emitter.props.emitting, in_file);
        }
    }
}
