//! Symmetry's files: read, changed, imported and played.

mod files;
mod importing;

/// A block as the game writes it, from entries with `;` between them.
fn block(word: &str, entries: &str) -> String {
    let lines = entries.split(';').filter_map(|entry| entry.split_once(':'));
    let lines: String = lines.map(|(key, value)| format!("\t{} : {}\n", key.trim(), value.trim())).collect();
    format!("{word}\n{{\n{lines}}}\n\n")
}
