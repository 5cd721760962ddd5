//! Names for files and nodes, from any text.

use std::collections::HashMap;

/// In characters. Far below what file systems allow, even in UTF-8 and with a number and an ending.
const MAX_LENGTH: usize = 48;

/// Hands out names that differ from one another, even where letter case is ignored.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// Each name in use, in lower case, with the last number that was put after it.
    taken: HashMap<String, usize>,
}

impl Names {
    /// A name for a node among its siblings, which a node path can spell.
    pub fn node(&mut self, text: &str, fallback: &str) -> String {
        let name = cleaned(text, |c| c.is_alphanumeric() || " -_()".contains(c), fallback);
        self.claim(&name, "")
    }

    /// A path for a new file, which every system accepts. `ending` includes its dot.
    pub fn file(&mut self, folder: &str, text: &str, ending: &str) -> String {
        let mut name = cleaned(text, |c| c.is_alphanumeric() || "-_".contains(c), "unnamed");
        if is_device(&name) {
            name.push('_');
        }
        self.claim(&format!("{folder}/{name}"), ending)
    }

    /// Keeps a name from being handed out.
    pub fn reserve(&mut self, name: &str) {
        self.taken.entry(name.to_lowercase()).or_insert(1);
    }

    fn claim(&mut self, stem: &str, ending: &str) -> String {
        let mut name = format!("{stem}{ending}");
        let first = name.to_lowercase();
        let mut number = self.taken.get(&first).copied().unwrap_or(1);
        while self.taken.contains_key(&name.to_lowercase()) {
            number += 1;
            name = format!("{stem}_{number}{ending}");
        }
        self.reserve(&name);
        self.taken.insert(first, number);
        name
    }
}

/// The text with one `_` for each run of characters that are not allowed.
fn cleaned(text: &str, is_allowed: impl Fn(char) -> bool, fallback: &str) -> String {
    let words: Vec<_> = text.split(|c| !is_allowed(c)).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("_").chars().take(MAX_LENGTH).collect();
    Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(fallback).into()
}

/// Windows opens a device for these names, whatever their ending.
fn is_device(name: &str) -> bool {
    let name = name.to_lowercase();
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    ["con", "prn", "aux", "nul"].contains(&name.as_str())
        || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
}

/// A path's last part, up to its last dot.
pub(crate) fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}
