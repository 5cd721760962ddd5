use glam::Vec2;
use playfield_schema::{Anything, Color, NodeId, Props, Text, Value};
use playfield_world::{Category, Declaration, Gizmos, Kind, NodeMut, Reader, Result, World};

use super::graph::Graph;
use super::{MachineState, Param, ParamType, State, StateTransition, running};
use crate::entries::describe;
use crate::motion::{Place, Roster};

const GRAPH_COLOR: Color = Color::hex(0x5b67a8);
const CURRENT_COLOR: Color = Color::hex(0xffd27a);

/// Is in one of its states at a time, moves between them on conditions, and plays their animations.
#[derive(Props, Clone, Debug)]
pub struct StateMachine {
    /// The state that it starts in; else the first.
    pub start: Text,
    /// The AnimatedSprite or Animator that plays the states' animations; empty for its parent.
    #[prop(node_path)]
    pub animates: Text,
    /// Each is a value that code sets, and that its conditions test.
    #[prop(element = "param")]
    pub params: Vec<Param>,
    /// Each is a state that it can be in.
    #[prop(element = "state")]
    pub states: Vec<State>,
    /// Each is a way from one state to another.
    #[prop(element = "transition")]
    pub transitions: Vec<StateTransition>,
}

impl Kind for StateMachine {
    type State = MachineState;

    fn declare(kind: &mut Declaration<'_, Self>) {
        kind.category(Category::Animation);
        kind.on_join(Roster::<Self>::enlist);
        kind.on_connect(running::check);
        kind.needs_nodes_at(&["animates"]);
        kind.event("onStateExited", "It is leaving a state. Carries the state's name.").carries("string");
        kind.event("onTransition", "It is changing state. Carries the names of both states.")
            .carries("{ from: string, to: string }");
        kind.event("onStateEntered", "It has entered a state, or its first. Carries the state's name.")
            .carries("string");
        kind.event(
            "onStateEvent",
            "A state with `onExit` or `onEnter` was left or entered. Carries that name.",
        )
        .carries("string");
        declare_properties(kind);
        declare_methods(kind);
    }

    fn prepare(machine: &mut NodeMut<'_, Self>) {
        let NodeMut { props, state, context } = machine;
        let origin = context.origin();
        if let Some(origin) = &origin {
            let mut reader = Reader { assets: context.assets, report: context.report };
            ["param", "state"].iter().for_each(|list| reader.expect_unique_names(origin.element(), list));
        }
        if !state.graph.is_made_from(props) || context.is_reloading() {
            // What the file gave keeps its place when code adds more.
            let place = origin.map_or_else(|| state.graph.place.clone(), |origin| Place(Some(origin)));
            state.change_graph(Graph::new(props, place, context.report));
        }
        let is_start_known = props.start.is_empty() || state.graph.state(&props.start).is_some();
        // One that code has just made is yet to be given its states.
        if !is_start_known && context.origin().is_some() {
            context
                .report_at("start", state.graph.no_state(&props.start).help("it starts in its first state"));
        }
    }

    fn gizmo(&self, state: &MachineState, gizmos: &mut Gizmos<'_>) {
        let place_of = |name: &str| Some(self.states.get(state.graph.state(name)?)?.position);
        for (from, to) in self.transitions.iter().filter_map(|way| place_of(&way.from).zip(place_of(&way.to)))
        {
            gizmos.line(from, to, GRAPH_COLOR);
        }
        for (index, State { position, .. }) in self.states.iter().enumerate() {
            let color = if state.index(self) == Some(index) { CURRENT_COLOR } else { GRAPH_COLOR };
            gizmos
                .ring(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| *position + way * 8.0), color);
        }
    }
}

impl StateMachine {
    /// The name of the state that it is in, or will start in.
    pub fn state_name(&self, state: &MachineState) -> Text {
        state.index(self).map(|index| self.states[index].name.clone()).unwrap_or_default()
    }

    /// A parameter's value, in which true is 1. An unknown name is reported, and gives 0.
    pub fn param(machine: &mut NodeMut<'_, Self>, name: &str) -> f64 {
        Self::find_param(machine, name).map_or(0.0, |index| machine.state.values[index])
    }

    /// Sets a parameter, in which true is 1. An unknown name is reported, and changes nothing.
    pub fn set_param(machine: &mut NodeMut<'_, Self>, name: &str, value: f64) {
        if let Some(index) = Self::find_param(machine, name) {
            machine.state.values[index] = machine.state.graph.source.params[index].ty.fit(value);
        }
    }

    /// Goes to a state at once, whatever the conditions say, even the one that it is in. An unknown name
    /// is reported, and changes nothing.
    pub fn travel(world: &mut World, machine: NodeId, state: &str) -> Result<()> {
        if let Some(index) = Self::find_state(&mut world.node_mut(machine)?, state) {
            running::enter_and_show(world, machine, index);
        }
        Ok(())
    }

    fn find_param(machine: &mut NodeMut<'_, Self>, name: &str) -> Option<usize> {
        let graph = &machine.state.graph;
        machine.context.report.ok(graph.param(name).ok_or_else(|| graph.no_param(name)))
    }

    fn find_state(machine: &mut NodeMut<'_, Self>, name: &str) -> Option<usize> {
        machine.context.report.ok(machine.state.expect_state(name))
    }

    /// Adds a part from code, and reports what is wrong with it.
    fn extend(world: &mut World, machine: NodeId, add: impl FnOnce(&mut Self)) -> Result<()> {
        world.edit(machine, add)?;
        if world.tree.has_joined(machine) {
            running::check(world, machine);
        }
        Ok(())
    }
}

fn declare_properties(kind: &mut Declaration<'_, StateMachine>) {
    kind.world_property(
        "state",
        "The state that it is in. Setting it goes there, unless it is there already.",
        |world, node| world.node::<StateMachine>(node).map(|(props, state)| props.state_name(state)).into(),
        |world, node, name: Text| {
            let mut machine = world.node_mut(node)?;
            let found = StateMachine::find_state(&mut machine, &name);
            if let Some(index) = found.filter(|_| found != machine.state.current) {
                running::enter(world, node, index);
            }
            Ok(())
        },
    );
    kind.read_only("previousState", "The state that it was in before; empty in its first.", |_, state| {
        state.previous.clone()
    });
    kind.read_only("timeInState", "Seconds since it entered the state.", |_, state| state.seconds);
}

fn declare_methods(kind: &mut Declaration<'_, StateMachine>) {
    kind.method(
        "setParam",
        ["name", "value"],
        "Sets a parameter to a number, true or false.",
        |machine, (name, Anything(value)): (Text, Anything)| {
            let number = match value {
                Value::Bool(flag) => f64::from(flag),
                Value::Number(number) if !number.is_nan() => number,
                other => {
                    return Err(
                        format!("{name} must be a number, true or false, not {}", other.described()).into()
                    );
                }
            };
            StateMachine::set_param(machine, &name, number);
            Ok(())
        },
    )
    .takes("value", "number | boolean");
    kind.method(
        "getParam",
        ["name"],
        "A Float's number, or else true or false.",
        |machine, (name,): (Text,)| {
            Ok(StateMachine::find_param(machine, &name).map_or(Value::Nil, |index| {
                let (value, ty) = (machine.state.values[index], machine.state.graph.source.params[index].ty);
                if ty == ParamType::Float { value.into() } else { (value != 0.0).into() }
            }))
        },
    )
    .gives("any");
    kind.method("trigger", ["name"], "Sets a parameter to true.", |machine, (name,): (Text,)| {
        StateMachine::set_param(machine, &name, 1.0);
        Ok(())
    });
    kind.world_method(
        "travel",
        ["state"],
        "Goes to a state at once, whatever the conditions say, even the one that it is in.",
        |world, node, (state,): (Text,)| StateMachine::travel(world, node, &state),
    );
    kind.world_method(
        "addParts",
        ["parts"],
        "Adds a table's lists of params, states and transitions, each item a table of its attributes.",
        |world, node, (Anything(parts),)| {
            let more: StateMachine = describe(parts, "StateMachine")?;
            StateMachine::extend(world, node, |machine| {
                machine.params.extend(more.params);
                machine.states.extend(more.states);
                machine.transitions.extend(more.transitions);
                for (own, given) in [(&mut machine.start, more.start), (&mut machine.animates, more.animates)]
                {
                    if !given.is_empty() {
                        *own = given;
                    }
                }
            })
        },
    )
    .takes("parts", "{ [string]: any }");
}
