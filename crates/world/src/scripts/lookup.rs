//! From a script's name to its code.

use std::collections::BTreeMap;

use playfield_document::{Code, Diagnostic, did_you_mean};
use playfield_schema::Text;

use crate::paths::name_of;
use crate::{Folder, World};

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

/// The script files of each name, without its ending, nearest first.
pub(super) struct Index(BTreeMap<String, Vec<Text>>);

impl Index {
    fn of(folder: &mut Folder) -> Self {
        folder.note(&format!("{FOLDER}/"));
        let mut files = BTreeMap::<_, Vec<_>>::new();
        for path in folder.files_under(FOLDER) {
            if let Some(stem) = name_of(&path).strip_suffix(ENDING) {
                files.entry(stem.to_owned()).or_default().push(Text::from(&path));
            }
        }
        Self(files)
    }
}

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
        let Index(files) = self.scripts.index.get_or_insert_with(|| Index::of(&mut self.assets.folder));
        let Some(paths) = files.get(name).or_else(|| files.get(&snake_case(name))) else {
            self.assets.folder.note(&format!("{FOLDER}/"));
            return None;
        };
        let (first, others) = paths.split_first()?;
        for other in others {
            let problem = Diagnostic::new(
                Code::Duplicate,
                format!("the script {name} is {first}, so this file is never used for it"),
            );
            self.report.add(problem.in_file(self.assets.folder.shown_name(other)).help("rename one of them"));
        }
        Some(Found::Luau(first.clone()))
    }

    /// A name whose file is gone keeps its path, so that scripts of that name go on as they are.
    pub(crate) fn index_scripts_again(&mut self) {
        if let Some(Index(files)) = &mut self.scripts.index {
            files.values_mut().for_each(|paths| paths.truncate(1));
            files.extend(Index::of(&mut self.assets.folder).0);
        }
    }

    fn no_script(&self, name: &str) -> Diagnostic {
        let files = self.scripts.index.iter().flat_map(|Index(files)| files.keys());
        let known = files.map(String::as_str).chain(self.registry.scripts.iter().map(|class| class.name));
        let bare = name_of(name).trim_end_matches(ENDING);
        let problem = Diagnostic::new(
            Code::MissingScript,
            format!("there is no script {name:?}{}", did_you_mean(bare, known)),
        );
        problem.help(if bare == name {
            format!("it would be {name}{ENDING}, anywhere under {FOLDER}/")
        } else {
            "write the script's name alone, with no folder and no ending".into()
        })
    }
}

/// `PlayerController` is `player_controller`, and `HUDLabel` is `hud_label`.
#[doc(hidden)]
pub fn snake_case(name: &str) -> String {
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

/// `player_controller` is `PlayerController`.
#[doc(hidden)]
pub fn pascal_case(snake: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters))
    };
    snake.split('_').map(capitalised).collect()
}
