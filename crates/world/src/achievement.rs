use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::{Props, Text};

use crate::Project;

/// Something that a player can earn.
#[derive(Props, Clone, Debug)]
#[non_exhaustive]
pub struct Achievement {
    /// What scripts call it, which is its API name on Steam.
    pub name: Text,
    /// What players see it called.
    pub title: Text,
    /// How it is earned.
    pub description: Text,
    /// A list should not give it away before it is earned.
    pub hidden: bool,
}

impl Project {
    /// An achievement, by name. The problem has no place.
    pub fn achievement(&self, name: &str) -> Result<&Achievement, Diagnostic> {
        self.achievements.iter().find(|achievement| achievement.name == name).ok_or_else(|| {
            let hint = did_you_mean(name, self.achievements.iter().map(|achievement| &achievement.name));
            Diagnostic::new(Code::UnknownName, format!("the project has no achievement {name:?}{hint}"))
        })
    }
}
