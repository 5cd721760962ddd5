//! Taking transitions.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{NodeId, Text, Value};
use playfield_world::{Call, NodeMut, Scratch, ScriptId, Stage, World};

use super::StateMachine;
use super::graph::{Graph, Situation};
use super::puppet::Puppet;
use crate::Animator;
use crate::animators::show_pose;
use crate::motion::Roster;

/// Where a [`StateMachine`] is, and what its parameters hold.
#[derive(Default)]
pub struct MachineState {
    pub(super) graph: Rc<Graph>,
    pub(super) values: Vec<f64>,
    /// `None` until its first update.
    pub(super) current: Option<usize>,
    pub(super) previous: Text,
    pub(super) seconds: f64,
    /// The node that plays the state's animation, and how many it had ended when the state was entered.
    puppet: Option<(Puppet, u32)>,
    /// The speed that the puppet gets back when the state is left.
    own_speed: Option<f64>,
}

impl MachineState {
    /// The problem has no place.
    pub(crate) fn expect_state(&self, name: &str) -> Result<usize, Diagnostic> {
        self.graph.state(name).ok_or_else(|| self.graph.no_state(name))
    }

    /// Takes another graph, and keeps the state and the values that it still has names for.
    pub(super) fn change_graph(&mut self, graph: Graph) {
        let old = std::mem::replace(&mut self.graph, Rc::new(graph));
        let firsts = self.graph.source.params.iter().zip(&self.graph.values);
        let values =
            firsts.map(|(param, first)| old.param(&param.name).map_or(*first, |index| self.values[index]));
        self.values = values.collect();
        self.current = self.current.and_then(|index| self.graph.state(&old.source.states[index].name));
    }

    /// The state that it is in or, before its first update, the one that it will start in.
    pub(super) fn index(&self, machine: &StateMachine) -> Option<usize> {
        self.current
            .or_else(|| self.graph.state(&machine.start))
            .or((!machine.states.is_empty()).then_some(0))
    }
}

/// Has each state machine that updates take at most one transition, given whether the scene is paused.
/// `call` calls a script, while the world is not borrowed.
pub fn run_state_machines(world: &RefCell<World>, paused: bool, call: &dyn Fn(ScriptId, Call<'_>)) {
    let (machines, mut params) = (Roster::<StateMachine>::call(&world.borrow()), Scratch::default());
    for machine in machines.filter(|&machine| world.borrow().tree.updates(machine, paused)) {
        let Some((graph, now)) = pass_time(&mut world.borrow_mut(), machine, &mut params) else { continue };
        let ask = |question: &str| {
            let (script, answer) = (answerer(&world.borrow(), machine, question), Cell::new(false));
            script.into_iter().for_each(|script| call(script, Call::Ask(question, &answer)));
            answer.get()
        };
        let Some(edge) = graph.choose(&now, &ask) else { continue };
        let world = &mut *world.borrow_mut();
        let Ok(NodeMut { state, .. }) = world.node_mut::<StateMachine>(machine) else { continue };
        // A script that was asked may have changed the machine.
        if Rc::ptr_eq(&state.graph, &graph) && state.current == Some(now.state) {
            edge.triggers.iter().for_each(|&trigger| state.values[trigger] = 0.0);
            enter_and_show(world, machine, edge.to);
        }
    }
}

/// `None` where there is no transition to look for, as in the first update.
fn pass_time<'a>(
    world: &mut World,
    machine: NodeId,
    params: &'a mut Vec<f64>,
) -> Option<(Rc<Graph>, Situation<'a>)> {
    let NodeMut { props, state, context } = world.node_mut::<StateMachine>(machine).ok()?;
    let Some(current) = state.current else {
        let start = state.index(props)?;
        enter_and_show(world, machine, start);
        return None;
    };
    state.seconds += context.clock.dt();
    params.clone_from(&state.values);
    let (graph, seconds, puppet) = (state.graph.clone(), state.seconds, state.puppet);
    let finished =
        puppet.is_some_and(|(puppet, before)| puppet.endings(world).is_some_and(|now| now != before));
    Some((graph, Situation { state: current, seconds, finished, params }))
}

/// [`enter`], with an Animator's first pose shown at once.
pub(super) fn enter_and_show(world: &mut World, machine: NodeId, index: usize) {
    if let Some(Puppet(node)) = enter(world, machine, index)
        && world.node::<Animator>(node).is_some()
    {
        show_pose(world, node);
    }
}

/// Leaves the current state and enters one, which may be the same. Gives what plays its animation.
pub(super) fn enter(world: &mut World, machine: NodeId, index: usize) -> Option<Puppet> {
    let NodeMut { props, state, mut context } = world.node_mut::<StateMachine>(machine).ok()?;
    let (graph, path) = (state.graph.clone(), props.animates.clone());
    let new = &graph.source.states[index];
    if let Some(old) = state.current.replace(index).map(|old| &graph.source.states[old]) {
        state.previous = old.name.clone();
        context.emit("onStateExited", old.name.clone());
        if !old.on_exit.is_empty() {
            context.emit("onStateEvent", old.on_exit.clone());
        }
        context.emit(
            "onTransition",
            Value::map([("from", old.name.clone().into()), ("to", new.name.clone().into())]),
        );
    }
    context.emit("onStateEntered", new.name.clone());
    if !new.on_enter.is_empty() {
        context.emit("onStateEvent", new.on_enter.clone());
    }
    state.seconds = 0.0;

    if let Some(((puppet, _), speed)) = state.puppet.take().zip(state.own_speed.take()) {
        puppet.replace_speed(world, speed);
    }
    let puppet = Puppet::of(world, Puppet::node_at(world, machine, &path)?)?;
    if let Err(problem) = puppet.start(world, new) {
        graph.place.each("state").nth(index)?.report(&mut world.report, "animation", || problem);
    }
    let own_speed = new.speed.and_then(|speed| puppet.replace_speed(world, speed.into()));
    let endings = puppet.endings(world)?;
    let state = world.node_mut::<StateMachine>(machine).ok()?.state;
    (state.puppet, state.own_speed) = (Some((puppet, endings)), own_speed);
    Some(puppet)
}

/// The scripts that a machine may ask, nearest first: its own, then those of the nodes above it.
fn scripts_around(world: &World, machine: NodeId) -> impl Iterator<Item = ScriptId> {
    world.tree.lineage(machine).flat_map(|node| world.tree.scripts(node)).copied()
}

fn answerer(world: &World, machine: NodeId, question: &str) -> Option<ScriptId> {
    scripts_around(world, machine).find(|&script| world.scripts.has_handler(script, question))
}

/// Reports the questions that no script answers, and the animations that nothing plays.
pub(super) fn check(world: &mut World, machine: NodeId) {
    let Some((props, state)) = world.node::<StateMachine>(machine) else { return };
    let (graph, path) = (state.graph.clone(), props.animates.clone());
    let is_partial = world.scene_of(machine).is_partial();
    let has_failed =
        scripts_around(world, machine).any(|script| world.scripts.stage(script) == Stage::Stopped);
    let handlers = scripts_around(world, machine).filter_map(|script| world.scripts.class(script));
    let handlers: Vec<_> = handlers.flat_map(|class| class.handlers.clone()).collect();
    for (name, place, attribute) in graph.questions.iter().filter(|(name, ..)| !handlers.contains(name)) {
        let hint = did_you_mean(name, &handlers);
        // Whoever places a component may add the script that answers.
        if !(has_failed || is_partial && hint.is_empty()) {
            let message = format!("no script on the StateMachine or above it has a function {name:?}{hint}");
            place.report(&mut world.report, attribute, || Diagnostic::new(Code::UnknownHandler, message));
        }
    }

    let is_outside = |node: &NodeId| is_partial && world.tree.parent(*node).is_none();
    let Some(node) = Puppet::node_at(world, machine, &path).filter(|node| !is_outside(node)) else { return };
    let Some(puppet) = Puppet::of(world, node) else {
        let StateMachine { states, transitions, .. } = &graph.source;
        if states.iter().any(|state| !state.animation.is_empty())
            || transitions.iter().any(|way| way.on_finished)
        {
            let message = format!(
                "the states have nothing to animate: {:?} is a {}",
                world.tree.path(node),
                world.kind_name(node)
            );
            let problem = Diagnostic::new(Code::BadValue, message);
            graph.place.report(&mut world.report, "animates", || {
                problem.help("give the path to an AnimatedSprite or an Animator, as in animates=\"../Body\"")
            });
        }
        return;
    };
    for (state, place) in graph.source.states.iter().zip(graph.place.each("state")) {
        if let (false, Err(problem)) = (state.animation.is_empty(), puppet.index_of(world, &state.animation))
        {
            place.report(&mut world.report, "animation", || problem);
        }
    }
}
