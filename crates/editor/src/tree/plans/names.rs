use playfield_document::Diagnostic;
use playfield_schema::Text;
use rustc_hash::{FxHashMap, FxHashSet};

use super::name_of;
use crate::model::{NodeKey, Workspace, refusal};

/// The names that a node's children have taken.
pub struct Names {
    taken: FxHashSet<Text>,
    /// The last number that was put after each stem.
    counted: FxHashMap<Text, u64>,
}

impl Names {
    /// Those of the children that `counts`.
    pub fn under(workspace: &Workspace, parent: NodeKey, counts: impl Fn(NodeKey) -> bool) -> Self {
        let children = workspace.outline().children(parent).filter(|row| counts(row.key));
        Self {
            taken: children.map(|row| name_of(workspace, row.key).into()).collect(),
            counted: <_>::default(),
        }
    }

    /// Takes a name, counting on from it if need be: `Coin`, `Coin2`, `Coin3`.
    pub fn take(&mut self, wanted: &str) -> Text {
        let stem = wanted.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let mut name = Text::from(wanted);
        while !self.taken.insert(name.clone()) {
            let number = self.counted.entry(stem.into()).or_default();
            *number = (*number).max(wanted[stem.len()..].parse::<u32>().unwrap_or(1).into()) + 1;
            name = format!("{stem}{number}").into();
        }
        name
    }
}

/// A name that was typed, if paths can hold it.
pub fn checked(typed: &str) -> Result<&str, Diagnostic> {
    match typed.trim() {
        "" => Err(refusal("a node needs a name")),
        name @ ("." | "..") => Err(refusal(format!("{name:?} cannot be a name, since paths use it"))),
        name if name.contains('/') => Err(refusal("a name cannot have a / in it, since paths use that")),
        name if name.contains(char::is_control) => {
            Err(refusal("a name cannot have control characters in it"))
        }
        name => Ok(name),
    }
}

/// `tall_grass` is `TallGrass`.
pub fn capitalized(words: &str) -> String {
    playfield_world::pascal_case(&words.replace(['-', ' '], "_"))
}
