//! Finding paths over a grid, round static bodies and tile walls, and following them in a crowd.

mod agent;
mod grid;
mod islands;
mod jumps;
mod map;
mod marks;
mod region;
mod search;
mod steering;
mod traffic;

pub use agent::{AgentState, NavAgent};
pub use region::NavRegion;
pub use traffic::move_agents;

use glam::Vec2;
use playfield_schema::{Field, Type, Value};
use playfield_world::Registry;

pub(crate) fn register(registry: &mut Registry) {
    registry.kind::<NavRegion>().kind::<NavAgent>();
}

/// A path as scripts read it: a list of vectors.
struct Points(Vec<Vec2>);

impl Field for Points {
    const SCRIPT_TYPE: Option<&'static str> = Some("{ vector }");

    fn ty() -> Type {
        Type::Any
    }

    fn to_value(&self) -> Value {
        self.0.iter().map(Field::to_value).collect()
    }

    fn from_value(value: Value) -> Option<Self> {
        let Value::List(items) = value else { return None };
        items.into_iter().map(Vec2::from_value).collect::<Option<_>>().map(Self)
    }
}
