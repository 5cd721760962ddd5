//! A Symmetry file as JSON. Its values have no types, so they stay text.

use playfield::levels::symmetry::{Block, SymmetryFile};
use serde_json::{Map, Value as Json, json};

pub fn to_json(file: &SymmetryFile) -> Json {
    let block = |block: Block<'_>| {
        let entries: Map<_, _> = block.entries().map(|(key, value)| (key.into(), value.into())).collect();
        json!({ "block": block.word(), "line": block.line(), "entries": entries })
    };
    let mut json = json!({ "format": "Symmetry" });
    json["blocks"] = file.blocks().map(block).collect();
    json
}
