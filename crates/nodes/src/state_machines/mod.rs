//! States, and the conditions that move between them.

mod condition;
mod graph;
mod machine;
mod parts;
mod puppet;
mod running;

use playfield_world::Registry;

pub use machine::StateMachine;
pub use parts::{Param, ParamType, State, StateLoop, StateTransition};
pub use running::{MachineState, run_state_machines};

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<StateMachine>();
}
