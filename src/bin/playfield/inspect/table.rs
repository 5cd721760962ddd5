use playfield::world::TranslationTable;
use serde_json::{Map, Value as Json, json};

pub fn to_json(table: &TranslationTable) -> Json {
    let locales: Vec<_> = table.locales().iter().map(|name| name.as_str()).collect();
    let mut texts = Map::new();
    for row in table.rows() {
        let entry = texts.entry(row.key.as_str()).or_insert_with(|| json!({}));
        row.texts.iter().for_each(|(column, text)| entry[locales[*column]] = text.as_str().into());
    }
    json!({ "locales": locales, "texts": texts })
}
