use playfield::nodes::Dialogue;
use playfield::schema::Value;
use serde_json::{Value as Json, json};

pub fn to_json(dialogue: &Dialogue) -> Json {
    converted(dialogue.outline())
}

fn converted(value: Value) -> Json {
    match value {
        Value::Bool(flag) => json!(flag),
        Value::Number(whole) if whole == f64::from(whole as i32) => json!(whole as i32),
        Value::Number(number) => json!(number),
        Value::List(items) => items.into_iter().map(converted).collect(),
        Value::Map(entries) => entries.into_iter().map(|(name, item)| (name, converted(item))).collect(),
        other => json!(other.to_string()),
    }
}
