//! A state machine's parts with their names resolved.

use playfield_document::{Code, Diagnostic, Report, did_you_mean};
use playfield_schema::Text;
use playfield_world::TIME_SLACK;
use rustc_hash::FxHashMap;

use super::condition::{Condition, Operand, is_name, literal};
use super::{Param, ParamType, StateMachine, StateTransition};
use crate::motion::Place;

#[derive(Default)]
pub(super) struct Graph {
    /// What it was made from.
    pub source: StateMachine,
    pub place: Place,
    /// The parameters' first values.
    pub values: Vec<f64>,
    /// Each question that a condition asks, with where it does.
    pub questions: Vec<(Text, Place, &'static str)>,
    params: FxHashMap<Text, usize>,
    states: FxHashMap<Text, usize>,
    /// Each state's `canExit`.
    exits: Vec<Condition>,
    /// In the order they are tried.
    edges: Vec<Edge>,
}

/// A transition that can be taken.
pub(super) struct Edge {
    source: StateTransition,
    /// `None` for any state but `to`.
    from: Option<usize>,
    pub to: usize,
    condition: Condition,
    /// The triggers that it uses up.
    pub triggers: Vec<usize>,
}

/// What decides which transition is taken.
pub(super) struct Situation<'a> {
    pub state: usize,
    pub seconds: f64,
    pub finished: bool,
    pub params: &'a [f64],
}

impl Graph {
    pub fn new(machine: &StateMachine, place: Place, report: &mut Report) -> Self {
        let params = machine.params.iter().zip(place.each("param"));
        let mut graph = Self {
            source: machine.clone(),
            values: params.map(|(param, place)| first_value(param, &place, report)).collect(),
            params: indexes(machine.params.iter().map(|param| &param.name)),
            states: indexes(machine.states.iter().map(|state| &state.name)),
            place: place.clone(),
            ..Self::default()
        };
        for (state, place) in machine.states.iter().zip(place.each("state")) {
            let exit = graph.condition(&state.can_exit, &place, "canExit", report);
            graph.exits.push(exit.unwrap_or(Condition::ALWAYS));
        }
        for (transition, place) in machine.transitions.iter().zip(place.each("transition")) {
            let edge = graph.edge(transition, &place, report);
            graph.edges.extend(edge);
        }
        // Adding zero makes -0 and 0 a tie.
        graph.edges.sort_by(|a, b| (b.source.priority + 0.0).total_cmp(&(a.source.priority + 0.0)));
        graph
    }

    pub fn is_made_from(&self, machine: &StateMachine) -> bool {
        let StateMachine { params, states, transitions, .. } = &self.source;
        (params, states, transitions) == (&machine.params, &machine.states, &machine.transitions)
    }

    pub fn state(&self, name: &str) -> Option<usize> {
        self.states.get(name).copied()
    }

    pub fn param(&self, name: &str) -> Option<usize> {
        self.params.get(name).copied()
    }

    pub fn no_state(&self, name: &str) -> Diagnostic {
        let hint = did_you_mean(name, self.source.states.iter().map(|state| &state.name));
        Diagnostic::new(Code::UnknownName, format!("the StateMachine has no state {name:?}{hint}"))
    }

    pub fn no_param(&self, name: &str) -> Diagnostic {
        let hint = did_you_mean(name, self.source.params.iter().map(|param| &param.name));
        Diagnostic::new(Code::UnknownName, format!("the StateMachine has no parameter {name:?}{hint}"))
    }

    /// The first transition that can be taken.
    pub fn choose(&self, now: &Situation<'_>, ask: &dyn Fn(&str) -> bool) -> Option<&Edge> {
        let mut may_leave = None;
        self.edges.iter().find(|edge| {
            let StateTransition { after, on_finished, interrupts, .. } = edge.source;
            edge.from.map_or(edge.to != now.state, |from| from == now.state)
                && now.seconds + TIME_SLACK >= after
                && (now.finished || !on_finished)
                && (interrupts
                    || *may_leave.get_or_insert_with(|| self.exits[now.state].holds(now.params, ask)))
                && edge.condition.holds(now.params, ask)
        })
    }

    fn edge(&mut self, transition: &StateTransition, place: &Place, report: &mut Report) -> Option<Edge> {
        let mut state = |attribute, name: &str, outcome| {
            let found = self.state(name);
            if found.is_none() {
                place.report(report, attribute, || self.no_state(name).help(outcome));
            }
            found
        };
        let from = Some(transition.from.as_str()).filter(|from| !matches!(from.trim(), "" | "*"));
        let from =
            from.and_then(|from| state("from", from, "until then it leaves any state, as from=\"*\" does"));
        let to = state("to", &transition.to, "until then it is never taken");
        let when = self.condition(&transition.when, place, "when", report);
        let guard = self.condition(&transition.guard, place, "guard", report);
        let (condition, mut triggers) = (Condition::All(vec![when?, guard?]), Vec::new());
        condition.visit(&mut |part| {
            let Condition::Compare(left, _, right) = part else { return };
            triggers.extend([left, right].into_iter().filter_map(|operand| match *operand {
                Operand::Param(index) if self.source.params[index].ty == ParamType::Trigger => Some(index),
                _ => None,
            }));
        });
        Some(Edge { source: transition.clone(), from, to: to?, condition, triggers })
    }

    /// `None` if it cannot be read, which is reported.
    fn condition(
        &mut self,
        text: &str,
        place: &Place,
        attribute: &'static str,
        report: &mut Report,
    ) -> Option<Condition> {
        let mut unknown = Vec::new();
        let parsed = Condition::parse(text, &mut |name| {
            unknown.extend(self.param(name).is_none().then(|| Text::from(name)));
            self.param(name)
        });
        let unreadable = |why| {
            place.report(report, attribute, || {
                Diagnostic::new(Code::BadValue, format!("the condition cannot be read: {why}"))
                    .help("a condition looks like: hit and (hp <= 0 or not shielded())")
            });
        };
        let condition = parsed.map_err(unreadable).ok()?;
        for name in unknown {
            place.report(report, attribute, || {
                self.no_param(&name)
                    .help(format!("declare it with <param name=\"{name}\"/>, or ask a script with {name}()"))
            });
        }
        condition.visit(&mut |part| {
            if let Condition::Question(name) = part {
                self.questions.push((name.clone(), place.clone(), attribute));
            }
        });
        Some(condition)
    }
}

/// Of two with one name, the first counts.
fn indexes<'a>(
    names: impl DoubleEndedIterator<Item = &'a Text> + ExactSizeIterator,
) -> FxHashMap<Text, usize> {
    names.cloned().enumerate().rev().map(|(index, name)| (name, index)).collect()
}

fn first_value(param: &Param, place: &Place, report: &mut Report) -> f64 {
    let (name, text) = (&param.name, param.value.trim());
    if !is_name(name) {
        place.report(report, "name", || {
            Diagnostic::new(Code::BadValue, format!("no condition can name a parameter {name:?}"))
                .help("use one word, such as isHurt")
        });
    }
    let value = literal(text);
    if value.is_none() && !text.is_empty() {
        place.report(report, "value", || {
            Diagnostic::new(
                Code::BadValue,
                format!("{name} must be a number, true or false, not {text:?}; using 0"),
            )
        });
    }
    param.ty.fit(value.unwrap_or(0.0))
}

impl ParamType {
    /// A number as a parameter of this type keeps it.
    pub(super) fn fit(self, number: f64) -> f64 {
        if self == Self::Float { number } else { f64::from(number != 0.0) }
    }
}
