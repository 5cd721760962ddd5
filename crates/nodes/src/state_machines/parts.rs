//! A state machine's parts as files describe them.

use glam::Vec2;
use playfield_schema::{Choice, Props, Text};

/// A named number that conditions test.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct Param {
    /// What conditions and code call it.
    pub name: Text,
    /// What it holds.
    #[prop(name = "type")]
    pub ty: ParamType,
    /// What it starts as: a number, `true` or `false`.
    pub value: Text,
}

/// What a state machine's parameter holds.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParamType {
    /// Any number.
    #[default]
    Float,
    /// True, which is 1, or false, which is 0.
    Bool,
    /// True until a transition that names it is taken.
    Trigger,
}

/// One of a [`StateMachine`](crate::StateMachine)'s states.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct State {
    /// What transitions and code call it.
    pub name: Text,
    /// The animation or clip that starts with it; empty to leave the one that is playing.
    pub animation: Text,
    /// How fast that plays during the state.
    #[prop(min = 0.0)]
    pub speed: Option<f32>,
    /// Whether that loops.
    #[prop(name = "loop")]
    pub looping: StateLoop,
    /// A condition for leaving it, by any transition that does not interrupt.
    pub can_exit: Text,
    /// What `onStateEvent` carries when it is entered.
    pub on_enter: Text,
    /// What `onStateEvent` carries when it is left.
    pub on_exit: Text,
    /// Where tools draw it.
    #[prop(attrs = ["x", "y"])]
    pub position: Vec2,
}

/// Whether a state's animation loops.
#[derive(Choice, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateLoop {
    /// As the animation says.
    #[default]
    Default,
    /// It ends.
    Once,
    /// It starts again.
    Loop,
}

/// A way from one [`State`] to another.
#[derive(Props, Clone, Debug, PartialEq)]
pub struct StateTransition {
    /// The state that it leaves; `*` or empty for any but `to`.
    pub from: Text,
    /// The state that it enters.
    pub to: Text,
    /// The condition for taking it; empty for always.
    pub when: Text,
    /// A second condition, which must hold too.
    pub guard: Text,
    /// The least seconds in the state.
    #[prop(min = 0.0)]
    pub after: f64,
    /// The state's animation must have ended.
    pub on_finished: bool,
    /// Higher numbers are tried first, and equal ones in order.
    pub priority: f32,
    /// It is taken whatever the state's `canExit` says.
    pub interrupts: bool,
}
