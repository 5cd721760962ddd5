//! From a script's name to its code.

use std::collections::BTreeMap;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::Text;

use crate::World;

const FOLDER: &str = "scripts";
const ENDING: &str = ".luau";

/// Where a script's code is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// In the registry.
    Rust,
    /// In this file.
    Luau(Text),
}

/// The path of each script file, by its name without the ending.
pub(super) struct Index(BTreeMap<String, Text>);

impl World {
    /// `PlayerController` is a Rust script of that name, or else `PlayerController.luau` or
    /// `player_controller.luau` anywhere under `scripts/`. The problem has no place.
    pub fn find_script(&mut self, name: &str) -> Result<Found, Diagnostic> {
        self.look_for_script(name).ok_or_else(|| self.no_script(name))
    }

    /// Whether [`World::find_script`] would find one.
    pub fn has_script(&mut self, name: &str) -> bool {
        self.look_for_script(name).is_some()
    }

    fn look_for_script(&mut self, name: &str) -> Option<Found> {
        if self.registry.scripts.iter().any(|class| class.name == name) {
            return Some(Found::Rust);
        }
        let Index(files) = self.scripts.index.get_or_insert_with(|| {
            // Reversed, so that of two files with one name the nearer is kept.
            let paths = self.assets.folder.files_under(FOLDER).into_iter().rev();
            let named = |path: String| {
                Some((path.rsplit('/').next()?.strip_suffix(ENDING)?.to_owned(), Text::from(&path)))
            };
            Index(paths.filter_map(named).collect())
        });
        files.get(name).or_else(|| files.get(&snake_case(name))).cloned().map(Found::Luau)
    }

    fn no_script(&self, name: &str) -> Diagnostic {
        let files = self.scripts.index.iter().flat_map(|Index(files)| files.keys());
        let known = files.map(String::as_str).chain(self.registry.scripts.iter().map(|class| class.name));
        let problem = Diagnostic::new(
            Code::MissingScript,
            format!("there is no script {name:?}{}", did_you_mean(name, known)),
        );
        problem.help(format!(
            "it would be {name}{ENDING} or {}{ENDING}, anywhere under {FOLDER}/",
            snake_case(name)
        ))
    }
}

/// `PlayerController` is `player_controller`, and `HUDLabel` is `hud_label`.
fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name.chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| letters[before]).filter(|before| *before != '_');
        let ends_acronym = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && before.is_some_and(|before| !before.is_uppercase() || ends_acronym) {
            snake.push('_');
        }
        snake.extend(letter.to_lowercase());
    }
    snake
}
