use playfield_schema::{NodeId, Value};
use playfield_world::World;
use serde_json::{Map, Value as Json, json};

use crate::Game;

impl Game {
    /// The current scene as JSON: its nodes in tree order, one to a line, with all their properties.
    pub fn dump(&self) -> String {
        let world = self.world();
        let nodes = world.tree.subtree(world.scene().root).skip(1);
        let lines: Vec<_> = nodes.map(|node| format!("\n  {}", node_to_json(&world, node))).collect();
        format!(
            "{{\"scene\": {}, \"frame\": {}, \"nodes\": [{}\n]}}\n",
            json!(world.scene().name.as_str()),
            world.steps,
            lines.join(",")
        )
    }
}

fn node_to_json(world: &World, node: NodeId) -> Json {
    let entry = |property: &playfield_world::Property| {
        let value = match world.read(node, property) {
            Value::Number(whole) if property.prop.ty == playfield_schema::Type::Int => json!(whole as i64),
            Value::Node(other) if world.tree.is_alive(other) => json!(world.tree.path(other)),
            other => value_to_json(&other),
        };
        (property.prop.name.to_string(), value)
    };
    let props: Map<_, _> = world.kind_of(node).properties().iter().map(entry).collect();
    let in_world = value_to_json(&world.tree.world_position(node).into());
    json!({ "path": world.tree.path(node), "kind": world.kind_name(node), "world": in_world, "props": props })
}

fn value_to_json(value: &Value) -> Json {
    match value {
        Value::Nil | Value::Node(_) => Json::Null,
        Value::Bool(flag) => json!(flag),
        // By way of its text form, which writes a 32-bit 0.1 as 0.1.
        Value::Number(_) => json!(value.to_string().parse::<f64>().ok().map(|number| number + 0.0)),
        Value::Text(_) | Value::Color(_) => json!(value.to_string()),
        Value::Vector(vector) => vector.to_array().iter().map(|&part| value_to_json(&part.into())).collect(),
        Value::List(items) => items.iter().map(value_to_json).collect(),
        Value::Map(entries) => {
            entries.iter().map(|(name, item)| (name.as_str(), value_to_json(item))).collect()
        }
    }
}
